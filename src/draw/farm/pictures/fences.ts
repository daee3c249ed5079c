import type { FarmItemOf } from '../../../model/farm-items.ts';
import type { Art } from '../art.ts';
import { box, oval, polygon } from '../icon-shapes.ts';
import {
  art,
  block,
  CREAM,
  darker,
  flat,
  IRON,
  line,
  rod,
  shadow,
  SNOW,
  solid,
  STONE,
} from './parts.ts';

type FenceKind = FarmItemOf<'fence'>['kind'];

/** The sides on which a fence goes on. */
export interface Joins {
  readonly left: boolean;
  readonly right: boolean;
  readonly up: boolean;
  readonly down: boolean;
}

const TIMBER = { wood: '#d49c58', hardwood: '#8f5330' };

function gate({ left, right, up, down }: Joins): Art {
  if ((up || down) && !left && !right) {
    return art(solid(box(9.5, -3, 5, 22, 1), CREAM), line('M10 2l4 5-4 5 4 5', TIMBER.hardwood));
  }
  return art(
    shadow(box(0, 18, 24, 3)),
    rod('M2 7h20M2 16h20M2 16L22 7', CREAM, 1.9),
    rod('M1.5 4v15M22.5 4v15', TIMBER.wood, 2),
  );
}

/** Each post holds half of the rail to a neighbour at its side, and all of that to the one behind. */
export function fenceArt(kind: FenceKind, joins: Joins, isSnowy: boolean): Art {
  if (kind === 'gate') return gate(joins);
  const [from, to] = [joins.left ? -0.3 : 12, joins.right ? 24.3 : 12];
  const isRow = to > from;
  const rail = (y: number, height: number, color: string) =>
    isRow &&
    art(
      flat(box(from, y - 0.8, to - from, height + 1.6), darker(color, 0.6)),
      flat(box(from, y, to - from, height), color),
    );
  const ground = art(
    shadow(oval(13.5, 19.5, 5.5, 2.2)),
    isRow && flat(box(from, 18, to - from, 2.5), '#2a1c2820'),
  );
  if (kind === 'stone') {
    return art(
      ground,
      joins.up && solid(box(8.5, -8, 7, 18), darker(STONE, 0.08)),
      rail(9, 9, darker(STONE, 0.08)),
      rail(8, 2.5, '#cdcdd2'),
      block(7, 4, 10, 16, STONE),
      line('M7.5 13.5h9', darker(STONE), 0.8),
      isSnowy && flat(box(7, 3.5, 10, 4, 1.5), SNOW),
    );
  }
  if (kind === 'iron') {
    const bars = [joins.left && 'M1 19V6M6 19V6', joins.right && 'M18 19V6M23 19V6'];
    return art(
      ground,
      joins.up && line('M12-10V8', IRON, 2),
      isRow &&
        line(`M${from} 9H${to}M${from} 16H${to}${bars.filter(Boolean).join('')}`, '#414858', 1.3),
      solid(polygon(10.5, 20, 10.5, 5, 9.5, 4, 12, 0, 14.5, 4, 13.5, 5, 13.5, 20), IRON),
    );
  }
  const color = TIMBER[kind];
  return art(
    ground,
    joins.up && solid(box(10.5, -9, 3, 17), darker(color, 0.1)),
    rail(8, 2.2, color),
    rail(14, 2.2, color),
    block(9, 3, 6, 17, color, 3),
    isSnowy && flat(box(8.7, 2.3, 6.6, 3.5, 1.5), SNOW),
  );
}
