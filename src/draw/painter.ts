import { boxesOverlap, growBox, intersectBoxes, type Box, type Rect } from '../grid/cell.ts';
import { boxRect, cellsUnder, gridOf, type Grid } from '../grid/grid.ts';
import { growRect } from '../grid/rect.ts';
import { regionTouchesBox } from '../grid/region.ts';
import { maySpill, type FloorPlan } from '../plan/floor-plan.ts';
import { getRoom, getTilex, levelBox, tilexRegion, type Tables } from '../model/lookup.ts';
import type { Level, Room, Tilex } from '../model/records.ts';
import { paintFarShade, paintHatching } from './passes/hatching.ts';
import { itemSpill, paintItem } from './items.ts';
import { backgroundOf, LOOK_TABLE } from './looks/looks.ts';
import { placement } from './matrix.ts';
import { paintLayer, spill } from './paints.ts';
import { Path } from './path.ts';
import { paintRoomNames } from './passes/room-names.ts';
import { BACKGROUND, lineReach, GridLines } from './passes/grid-lines.ts';
import { DETAIL, type Scene } from './scene.ts';
import type { Surface } from './surfaces/surface.ts';
import { paintWalls } from './passes/walls.ts';

export interface PaintOptions {
  /** Output pixels per map unit. Decides the grid's line width, and which details are drawn. */
  readonly scale: number;
  /** The cells to draw; all of them unless stated. The caller clips what spills out. */
  readonly area?: Box;
  /** In place of an `area`: the part of the map that the caller has clipped to. */
  readonly seen?: Rect;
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
  const cells = options.area ?? levelBox(level);
  const seen = growRect(options.seen ?? boxRect(plan.grid, cells), lineReach(scale));
  const under = cellsUnder(plan.grid, seen);
  const area = intersectBoxes(options.seen ? under : cells, growBox(levelBox(level), 1));
  const scene: Scene = { surface, plan, look, area, seen, scale };

  if (background) surface.fill(new Path().rect(levelRect(level)), backgroundOf(level));
  const tilexes = plan.tilexesIn(growBox(under, widestSpill(plan) + 2), (tilex) =>
    touches(plan, tilex, under),
  );
  const rooms = new Set(tilexes.map((tilex) => getRoom(game, tilex.room)));
  const hasFloors = [...rooms].some((room) => room.kind !== 'area');
  const detailed = hasFloors && scale >= DETAIL.hatching;
  if (hatching && detailed && look.hatching) paintHatching(scene, look.hatching);
  if (hatching && hasFloors && scale < DETAIL.walls) paintFarShade(scene);

  const layers = layersOf(tilexes);
  const wanted = { grid: grid && scale >= DETAIL.grid, shadows: detailed && look.shadow !== null };
  const ruling = wanted.grid || wanted.shadows ? new GridLines(scene, layers, wanted) : null;
  ruling?.paint(BACKGROUND);
  layers.forEach((layer, index) => {
    paintTilexes(scene, layer);
    ruling?.paint(index);
  });

  if (scale >= DETAIL.walls && (hasFloors || level.marks.length > 0)) paintWalls(scene);
  if (scale >= DETAIL.text) paintRoomNames(scene, rooms);
}

/** Whether anything that comes of a Tilex may show in an area. A floor's name may be anywhere on it. */
function touches({ game, grid, spilling }: FloorPlan, tilex: Tilex, area: Box): boolean {
  const spills = spilling.has(tilex.id) ? spillCells(game, grid, tilex) : 0;
  const margin = spills + (tilex.zOrder === 0 ? 2 : tilex.item ? 1 : 0);
  const reach = margin === 0 ? area : growBox(area, margin);
  if (!boxesOverlap(tilex, reach)) return false;
  return (
    tilex.pattern === null ||
    tilex.zOrder === 0 ||
    regionTouchesBox(tilexRegion(game, tilex), reach)
  );
}

/** Groups Tilexes that are drawn as one: an item alone, or a Room's paints at one zOrder. */
function layersOf(tilexes: readonly Tilex[]): Tilex[][] {
  const layers: Tilex[][] = [];
  for (const tilex of tilexes) {
    const last = layers.at(-1);
    if (last && sameLayer(last[0]!, tilex)) last.push(tilex);
    else layers.push([tilex]);
  }
  return layers;
}

function paintTilexes(scene: Scene, layer: readonly Tilex[]): void {
  const { game, grid } = scene.plan;
  const first = layer[0]!;
  const room = getRoom(game, first.room);
  inRoom(scene, room, (shifted) => {
    if (first.item) return paintItem(shifted, room, first);
    const reach = layer.reduce((most, tilex) => Math.max(most, spillCells(game, grid, tilex)), 0);
    paintLayer(shifted, room, layer, growBox(scene.area, reach));
  });
}

function sameLayer(a: Tilex, b: Tilex): boolean {
  return !a.item && !b.item && a.room === b.room && a.zOrder === b.zOrder;
}

function inRoom(scene: Scene, { offset, opacity }: Room, draw: (scene: Scene) => void): void {
  if (!offset && opacity === 1) return draw(scene);
  const { surface, plan, seen } = scene;
  const [x, y] = [(offset?.x ?? 0) / plan.grid.unit, (offset?.y ?? 0) / plan.grid.unit];
  const matrix = offset ? placement({ x, y }) : undefined;
  const shifted = { ...scene, seen: { ...seen, x: seen.x - x, y: seen.y - y } };
  surface.group({ matrix, opacity }, () => draw(shifted));
}

/** How many cells a Tilex's drawing may reach beyond its own. */
export function spillCells(game: Tables, grid: Grid, tilex: Tilex): number {
  const room = getRoom(game, tilex.room);
  if (!maySpill(room, tilex)) return 0;
  const { offset } = room;
  const shift = offset ? Math.max(Math.abs(offset.x), Math.abs(offset.y)) / grid.unit : 0;
  const turned =
    !tilex.item || tilex.turn % 90 === 0 ? 0 : Math.max(tilex.height, tilex.width) >> 1;
  const units = shift + turned + spill(grid, tilex) + itemSpill(grid, tilex);
  // Staggered hexes are packed closer than their size.
  return Math.ceil(
    units / (Math.min(grid.cellWidth, grid.cellHeight) * (grid.kind === 'hex' ? 0.5 : 1)),
  );
}

/** The furthest that anything on a Level is drawn from its cells. */
function widestSpill({ game, grid, spilling }: FloorPlan): number {
  let widest = 0;
  for (const id of spilling) widest = Math.max(widest, spillCells(game, grid, getTilex(game, id)));
  return widest;
}
