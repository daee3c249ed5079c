import { growBox, type Box, type Point, type Rect } from '../../grid/cell.ts';
import { growRect, intersectRects, rectRound } from '../../grid/rect.ts';
import type { Color } from '../../model/values.ts';
import { Path, ringsPath } from '../path.ts';
import type { Scene } from '../scene.ts';
import { passesBy, ringsRound, roughened, STRAY } from './border.ts';
import { clearingsIn } from './clearings.ts';
import type { Cover } from './cover.ts';
import type { EdgeStyle, Patch } from './material.ts';

/** How far from its border anything that follows a border is drawn, in map units. */
const RIM_REACH = 1;
/** Broad bands follow the border as it is drawn at this many pixels per cell, which is far quicker. */
const SOFT_DETAIL = 12;
const NOTHING = { x: 0, y: 0, width: 0, height: 0 };

interface Members {
  readonly edge: EdgeStyle;
  readonly color: Color;
  /** The places in the Cover of the first and last Tilex that make up the patch. */
  readonly first: number;
  readonly last: number;
}

export function patchOf(scene: Scene, box: Box, cover: Cover, members: Members): Patch {
  const { surface, plan, look, seen, scale } = scene;
  const { grid } = plan;
  const { edge, color, first, last } = members;
  const isOwn = (place: number) => place >= first && place <= last;
  const ringsWhere = (has: (row: number, col: number) => boolean) =>
    ringsRound(grid, growBox(box, 1), has, edge);
  const rings = ringsWhere((row, col) => cover.lies(row, col, first, last));
  const border = roughened(rings, edge, scale, seen);
  const near = growRect(seen, RIM_REACH);
  const rim = partsNear(border, near);

  const distances = cover.distancesTo(isOwn);
  const pitch = Math.min(grid.pitch.x, grid.pitch.y);
  const isInside = (x: number, y: number) => distances(grid.cellAt({ x, y })) === 0;
  let softRim = rim.isEmpty ? rim : undefined;
  let isCleared: ReturnType<typeof clearingsIn> | undefined;
  return {
    surface,
    look,
    scale,
    color,
    border,
    rim,
    softRim: () =>
      (softRim ??= partsNear(roughened(rings, edge, Math.min(scale, SOFT_DETAIL), seen), near)),
    shape: ringsPath(border),
    seen:
      (border.length > 0 && intersectRects(seen, growRect(rectRound(rings.flat()), 1.5))) ||
      NOTHING,
    ownBorder: () =>
      roughened(
        ringsWhere((row, col) => isOwn(cover.at(row, col))),
        'wavy',
        scale,
      ),
    isNear: (x, y, reach) => distances(grid.cellAt({ x, y })) <= Math.ceil((reach + STRAY) / pitch),
    isInside,
    hasRoom: (x, y) =>
      isInside(x, y) && !(isCleared ??= clearingsIn(plan, growBox(box, 2)))({ x, y }),
  };
}

/** The stretches of some loops that may pass through a rectangle, as lines to stroke. */
export function partsNear(loops: Patch['border'], rect: Rect): Path {
  const path = new Path();
  const isFar = (a: Point, b: Point) => passesBy(rect, a, b);
  for (const loop of loops) {
    const point = (at: number) => loop[at % loop.length]!;
    const gap = loop.findIndex((from, at) => isFar(from, point(at + 1)));
    if (gap < 0) {
      path.polygon(loop);
      continue;
    }
    let isDown = false;
    for (let at = gap; at < gap + loop.length; at++) {
      const [from, to] = [point(at), point(at + 1)];
      if (!isDown && !isFar(from, to)) path.moveTo(from.x, from.y);
      isDown = !isFar(from, to);
      if (isDown) path.lineTo(to.x, to.y);
    }
  }
  return path;
}
