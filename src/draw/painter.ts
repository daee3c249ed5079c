import { boxesOverlap, growBox, intersectBoxes, type Box, type Rect } from '../grid/cell.ts';
import { boxRect, gridOf, type Grid } from '../grid/grid.ts';
import type { FloorPlan } from '../model/floor-plan.ts';
import { getRoom, levelBox, type Tables } from '../model/lookup.ts';
import type { Level, Room, Tilex } from '../model/records.ts';
import { Cover, paintGridLines } from './grid-lines.ts';
import { paintHatching } from './hatching.ts';
import { itemSpill, paintItem } from './items.ts';
import { LOOK_TABLE } from './looks.ts';
import { placement } from './matrix.ts';
import { paintLayer, spill } from './paints.ts';
import { Path } from './path.ts';
import { paintRoomNames } from './room-names.ts';
import { DETAIL, type Scene } from './scene.ts';
import type { Surface } from './surface.ts';
import { paintShadows, paintWalls } from './walls.ts';

export interface PaintOptions {
  /** Output pixels per map unit. Decides the grid's line width, and which details are drawn. */
  readonly scale: number;
  /** The cells to draw; all of them unless stated. The caller clips what spills out. */
  readonly area?: Box;
  /** Grid lines; on unless stated. */
  readonly grid?: boolean;
  /** The Level's own colour and the hatching on it; on unless stated. */
  readonly background?: boolean;
  /** The hatching alone, for a caller that lays its own background. */
  readonly hatching?: boolean;
}

/** The Level's extent in map units. Its top left is the origin. */
export function levelRect(level: Level): Rect {
  const { x, y, width, height } = boxRect(gridOf(level.grid), levelBox(level));
  return { x: 0, y: 0, width: x + width, height: y + height };
}

/** Draws a Level. The screen and every export come through here, so they cannot disagree. */
export function paintLevel(surface: Surface, plan: FloorPlan, options: PaintOptions): void {
  const { scale, grid = true, background = true, hatching = background } = options;
  const { game, level } = plan;
  const look = LOOK_TABLE[level.look];
  const area = intersectBoxes(
    growBox(options.area ?? levelBox(level), 1),
    growBox(levelBox(level), 1),
  );
  const scene: Scene = { surface, plan, look, area, scale };

  if (background) surface.fill(new Path().rect(levelRect(level)), level.color ?? look.rock);
  const tilexes = plan
    .tilexesIn(growBox(area, widestSpill(game, level)))
    .filter((tilex) => boxesOverlap(growBox(tilex, spillCells(game, plan.grid, tilex) + 1), area));
  const rooms = new Set(tilexes.map((tilex) => getRoom(game, tilex.room)));
  const hasFloors = [...rooms].some((room) => room.kind !== 'area');
  const detailed = hasFloors && scale >= DETAIL.hatching;
  if (hatching && detailed && look.hatching) paintHatching(scene, look.hatching);

  // Items that no paint covers wait until the grid and the shadows are down, to stand on them.
  const cover = scale >= DETAIL.grid ? new Cover(scene, tilexes) : null;
  const standing = new Set(
    cover && (grid || hasFloors)
      ? tilexes.filter((tilex, index) => isUncovered(tilex, index, cover))
      : [],
  );
  paintInOrder(
    scene,
    tilexes.filter((tilex) => !standing.has(tilex)),
  );
  if (detailed && look.shadow) paintShadows(scene, look.shadow);
  if (cover && grid) paintGridLines(scene, tilexes, cover);
  paintInOrder(scene, [...standing]);

  if (scale >= DETAIL.walls && (hasFloors || level.marks.length > 0)) paintWalls(scene);
  if (scale >= DETAIL.text) paintRoomNames(scene, rooms);
}

function isUncovered(tilex: Tilex, index: number, cover: Cover): boolean {
  return (
    tilex.item !== null && tilex.item.type !== 'sprite' && cover.at(tilex.row, tilex.col) < index
  );
}

function paintInOrder(scene: Scene, tilexes: readonly Tilex[]): void {
  const { game, grid } = scene.plan;
  for (let start = 0, end = 1; start < tilexes.length; start = end++) {
    const first = tilexes[start]!;
    while (end < tilexes.length && sameLayer(first, tilexes[end]!)) end++;
    const layer = tilexes.slice(start, end);
    const room = getRoom(game, first.room);
    inRoom(scene, room, () => {
      if (first.item) return paintItem(scene, room, first);
      const reach = layer.reduce((most, tilex) => Math.max(most, spillCells(game, grid, tilex)), 0);
      paintLayer(scene, room, layer, growBox(scene.area, reach));
    });
  }
}

function sameLayer(a: Tilex, b: Tilex): boolean {
  return !a.item && !b.item && a.room === b.room && a.zOrder === b.zOrder;
}

function inRoom({ surface, plan }: Scene, { offset, opacity }: Room, draw: () => void): void {
  if (!offset && opacity === 1) return draw();
  const { unit } = plan.grid;
  const matrix = offset ? placement({ x: offset.x / unit, y: offset.y / unit }) : undefined;
  surface.group({ matrix, opacity }, draw);
}

/** How many cells a Tilex's drawing may reach beyond its own. */
export function spillCells(game: Tables, grid: Grid, tilex: Tilex): number {
  const { offset } = getRoom(game, tilex.room);
  if (!offset && !tilex.offset && !tilex.size && !tilex.item) return 0;
  const shift = offset ? Math.max(Math.abs(offset.x), Math.abs(offset.y)) / grid.unit : 0;
  const turned = tilex.item && tilex.turn % 90 !== 0 ? Math.max(tilex.height, tilex.width) / 2 : 0;
  const units = shift + turned + spill(grid, tilex) + itemSpill(grid, tilex);
  // Staggered hexes are packed closer than their size.
  return Math.ceil(
    units / (Math.min(grid.cellWidth, grid.cellHeight) * (grid.kind === 'hex' ? 0.5 : 1)),
  );
}

const spills = new WeakMap<Tables, Map<number, number>>();

/** The furthest that anything on a Level is drawn from its cells. */
function widestSpill(game: Tables, level: Level): number {
  const byLevel = spills.get(game) ?? new Map<number, number>();
  spills.set(game, byLevel);
  if (!byLevel.has(level.id)) {
    const grid = gridOf(level.grid);
    let widest = 0;
    for (const tilex of game.tilexes.records) {
      if (tilex?.level === level.id) widest = Math.max(widest, spillCells(game, grid, tilex));
    }
    byLevel.set(level.id, widest);
  }
  return byLevel.get(level.id)!;
}
