import type { Color } from '../../../model/values.ts';
import type { Art } from '../art.ts';
import { box, circle, dots, polygon, steps } from '../icon-shapes.ts';
import {
  art,
  block,
  CREAM,
  DARK_WOOD,
  darker,
  flat,
  GOLD,
  GREEN,
  lighter,
  line,
  rod,
  shade,
  shadow,
  shine,
  SNOW,
  solid,
  STONE,
} from './parts.ts';

const PANE = '#8fd0ea';

export interface Roofing {
  readonly color: Color;
  readonly isSnowy: boolean;
}

/** The whole footprint, as trodden ground, with the building's shadow. */
export function plinth(width: number, height: number): Art {
  return art(
    flat(box(0, 0, width, height, 9), '#4a302024'),
    shadow(box(6, height * 0.4, width - 1, height * 0.6 + 3.5, 9)),
  );
}

/** Upright boards, level boards or blocks of stone, on a stone footing. */
export function wall(
  x: number,
  y: number,
  width: number,
  height: number,
  color: Color,
  build: 'upright' | 'level' | 'stone',
): Art {
  const foot = y + height;
  const rows = steps(y + 6, foot - 4, 6);
  const level = rows.map((down) => `M${x + 0.5} ${down}h${width - 1}`);
  const joints = {
    upright: steps(x + 6, x + width - 2, 6).map((across) => `M${across} ${y}V${foot - 4}`),
    level,
    stone: [
      ...level,
      ...rows.flatMap((down, row) =>
        steps(x + 5 + (row % 2) * 6, x + width - 2, 12).map((across) => `M${across} ${down}v-6`),
      ),
    ],
  };
  return art(
    solid(box(x, y, width, height), color),
    line(joints[build].join(''), darker(color, 0.18), 0.8),
    solid(box(x, foot - 4, width, 4), STONE),
  );
}

/** A roof whose ridge runs across, with the shade of its eaves on the wall below. */
export function roof(
  x: number,
  y: number,
  width: number,
  height: number,
  { color, isSnowy }: Roofing,
  inset = 7,
): Art {
  const edgeAt = (down: number) => inset * (1 - (down - y) / height);
  const foot = y + height;
  const rows = steps(y + 8, foot - 2, 7).map((down, row) => {
    const [left, right] = [x + edgeAt(down) + 1.5 + (row % 2) * 4.5, x + width - edgeAt(down) - 9];
    return `M${left} ${down - 2}${'q4.5 4.5 9 0'.repeat(steps(left, right, 9).length)}`;
  });
  const snowline = foot - 9;
  const [left, right] = [x + edgeAt(snowline), x + width - edgeAt(snowline)];
  const drifts = Math.round(width / 16);
  const drift = (left - right) / drifts;
  return art(
    shade(box(x + 4, foot, width - 8, 5)),
    solid(polygon(x + inset, y, x + width - inset, y, x + width, foot, x, foot), color),
    flat(
      polygon(
        x + inset + 0.5,
        y + 0.5,
        x + width - inset - 0.5,
        y + 0.5,
        x + width - inset * 0.65,
        y + height * 0.35,
        x + inset * 0.65,
        y + height * 0.35,
      ),
      lighter(color, 0.12),
    ),
    line(rows.join(''), darker(color, 0.24), 0.9),
    rod(`M${x + inset} ${y}H${x + width - inset}M${x} ${foot}h${width}`, darker(color, 0.15), 2),
    isSnowy &&
      solid(
        `M${x + inset - 1} ${y - 2}H${x + width - inset + 1}L${right} ${snowline}${`q${drift / 2} 8 ${drift} 0`.repeat(drifts)}Z`,
        SNOW,
      ),
  );
}

type Corner = readonly [x: number, y: number];

/** A gable that faces the front: its wall down to `foot`, and its roof, which runs back by `depth`. */
export function gable(
  edge: readonly Corner[],
  foot: number,
  depth: number,
  siding: Color,
  roofing: Roofing,
): Art {
  const [left, right] = [edge[0]![0] + 4, edge.at(-1)![0] - 4];
  const slopes = edge.slice(1).map((to, at) => [edge[at]!, to] as const);
  const heightAt = (x: number) => {
    const [[x1, y1], [x2, y2]] = slopes.find(([, to]) => to[0] >= x)!;
    return y1 + ((y2 - y1) * (x - x1)) / (x2 - x1);
  };
  const planes = slopes.flatMap(([[x1, y1], [x2, y2]]) => {
    const color = roofing.isSnowy ? '#eef4fc' : roofing.color;
    const steepness = Math.atan2(y2 - y1, x2 - x1);
    const tone =
      steepness < 0 ? lighter(color, 0.22 + steepness * 0.14) : darker(color, steepness * 0.24);
    const count = Math.round(Math.hypot(x2 - x1, y2 - y1) / 7);
    const seams = steps(1, count, 1).map(
      (at) => `M${x1 + ((x2 - x1) * at) / count} ${y1 + ((y2 - y1) * at) / count}v${-depth}`,
    );
    return [
      solid(polygon(x1, y1, x1, y1 - depth, x2, y2 - depth, x2, y2), tone),
      line(seams.join(''), darker(tone, 0.16), 0.8),
    ];
  });
  const face = polygon(
    left,
    foot,
    left,
    heightAt(left),
    ...edge.slice(1, -1).flat(),
    right,
    heightAt(right),
    right,
    foot,
  );
  const boards = steps(left + 6, right - 2, 6).map((x) => `M${x} ${heightAt(x)}V${foot}`);
  const under = edge.map(([x, y]) => [Math.max(left + 2, Math.min(right - 2, x)), y + 3.5]);
  return art(
    solid(face, siding),
    line(boards.join(''), darker(siding, 0.18), 0.8),
    line(`M${under.flat().join(' ')}`, '#2a183230', 5),
    planes,
    rod(`M${edge.flat().join(' ')}`, CREAM, 2.6),
  );
}

export function window(x: number, y: number, width = 14, height = 13, hasFlowers = false): Art {
  const sill = y + height;
  return art(
    solid(box(x - 1.5, y - 1.5, width + 3, height + 3, 1), CREAM),
    solid(box(x, y, width, height), PANE),
    shine(polygon(x, y, x + width * 0.7, y, x, y + height * 0.7)),
    line(`M${x + width / 2} ${y}v${height}M${x} ${y + height / 2}h${width}`, CREAM, 1.2),
    hasFlowers &&
      art(
        flat(box(x - 1, sill - 1.5, width + 2, 4, 2), GREEN),
        flat(
          dots(1.5, x + 2, sill - 0.5, x + width / 2, sill - 1, x + width - 2, sill - 0.5),
          '#ff8fb0',
        ),
        solid(box(x - 2, sill + 1.5, width + 4, 3.5), DARK_WOOD),
      ),
  );
}

export function porthole(x: number, y: number, radius: number): Art {
  return art(
    solid(circle(x, y, radius + 1.8), CREAM),
    solid(circle(x, y, radius), PANE),
    line(`M${x - radius} ${y}h${2 * radius}M${x} ${y - radius}v${2 * radius}`, CREAM, 1.2),
  );
}

/** A door for people, in one column of tiles. */
export function door(column: number, foot: number, color = DARK_WOOD, height = 27): Art {
  const [x, top] = [column * 24 + 4, foot - height];
  return art(
    solid(box(x - 2, top - 2, 20, height + 2), CREAM),
    solid(box(x, top, 16, height), color),
    line(
      box(x + 3, top + 3, 10, height * 0.35) + box(x + 3, top + height * 0.58, 10, height * 0.3),
      darker(color),
      0.8,
    ),
    flat(circle(x + 13.5, top + height * 0.53, 1.2), GOLD),
  );
}

export function chimney(x: number, y: number, height: number): Art {
  return art(
    solid(box(x, y, 12, height), '#a8a0a0'),
    line(
      steps(y + 6, y + height, 4.5)
        .map((down) => `M${x} ${down}h12`)
        .join(''),
      '#7c7478',
      0.7,
    ),
    block(x - 1.5, y - 3, 15, 6, STONE, 3),
  );
}

export function weathervane(x: number, y: number): Art {
  return art(
    line(`M${x} ${y}v-12`, '#414858', 1.2),
    solid(`M${x - 7} ${y - 13}l3 2-3 2h10v2l5-4-5-4v2Z`, GOLD),
  );
}
