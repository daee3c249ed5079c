// The objects of a skinned Level, as items that the ordinary writer knows.
import { itemSprites, markSprites, type Sprite } from '../../../draw/skin/figures.ts';
import { runPart } from '../../../draw/skin/runs.ts';
import type { Skin } from '../../../draw/skin/skin.ts';
import type { Rect } from '../../../grid/cell.ts';
import { edgeEnds } from '../../../grid/edge.ts';
import { boxRect, type Grid } from '../../../grid/grid.ts';
import { middleOf } from '../../../grid/rect.ts';
import { regionCells } from '../../../grid/region.ts';
import { between, distance, minus } from '../../../grid/vector.ts';
import { BLANK_TILEX } from '../../../model/blanks.ts';
import type { NewTilex } from '../../../model/edits/tilexes.ts';
import {
  boxFrame,
  frameBounds,
  offsetTo,
  rounded,
  type ItemFrame,
} from '../../../model/item-frame.ts';
import { kindOf } from '../../../model/item-kinds.ts';
import { floorRegion, roomsOf, tilexRegion } from '../../../model/lookup.ts';
import type { EdgeMark } from '../../../model/marks.ts';
import type { Game, Tilex } from '../../../model/records.ts';
import type { FloorPlan } from '../../../plan/floor-plan.ts';
import type { Segment } from '../../output/walls.ts';
import { barriersOf } from '../collision.ts';
import { fieldsAsProperties } from '../object-writer.ts';

/** Half of a barrier's thickness, in map units. */
const BARRIER = 1 / 16;

type Details = Pick<NewTilex, 'name' | 'properties' | 'hidden'>;

function placed(
  grid: Grid,
  fields: NewTilex,
  { centre, width, height, turn }: ItemFrame,
): NewTilex {
  const sized = { ...fields, turn, size: { width: width * grid.unit, height: height * grid.unit } };
  const { row, col } = grid.cellAt(centre);
  const cell = { row: Math.max(0, row - 1), col: Math.max(0, col - 1) };
  return {
    ...sized,
    ...cell,
    offset: offsetTo(grid, { ...BLANK_TILEX, ...sized, ...cell }, centre),
  };
}

export function spriteItem(grid: Grid, sprite: Sprite, className = '', details: Details = {}) {
  const { picture, tile, flipX, flipY } = sprite;
  const item = { type: 'sprite', className } as const;
  return placed(grid, { ...details, item, picture: picture.fileName, tile, flipX, flipY }, sprite);
}

const frameOf = (rect: Rect): ItemFrame => ({ ...rect, centre: middleOf(rect), turn: 0 });

function rectangle(
  grid: Grid,
  frame: ItemFrame,
  className: string,
  details: Details = {},
): NewTilex {
  const item = { type: 'marker', shape: 'rectangle', className, points: [] } as const;
  return placed(grid, { ...details, item }, frame);
}

/** One object has the class. For a drawing of several tiles it is an unseen rectangle round them. */
function thing(
  grid: Grid,
  sprites: readonly Sprite[],
  bounds: ItemFrame,
  name: string,
  details: Details,
) {
  if (sprites.length === 1) return [spriteItem(grid, sprites[0]!, name, details)];
  const { hidden = false } = details;
  const whole = rectangle(grid, bounds, name, { ...details, hidden: hidden || sprites.length > 0 });
  return [...sprites.map((sprite) => spriteItem(grid, sprite, '', { hidden })), whole];
}

export function copyOf(game: Game, tilex: Tilex): NewTilex {
  return tilex.pattern === null ? tilex : { ...tilex, region: tilexRegion(game, tilex) };
}

export function itemObjects({ game, grid }: FloorPlan, skin: Skin, tilex: Tilex): NewTilex[] {
  const { item, name, hidden } = tilex;
  const sprites = itemSprites(grid, skin, tilex);
  // A river that is a tile layer keeps its line for an engine to follow. Like a note, it is unseen.
  if (item?.type === 'note' || runPart(game, skin, tilex)) return [{ ...tilex, hidden: true }];
  if (!item || !sprites) return [copyOf(game, tilex)];
  const properties = fieldsAsProperties({ ...item, type: '' }, tilex.properties);
  const bounds = frameOf(frameBounds(boxFrame(grid, tilex)));
  return thing(grid, sprites, bounds, classOf(tilex), { name, hidden, properties });
}

const classOf = ({ item }: Tilex) =>
  item?.type === 'stairs' ? 'stairs' : item ? kindOf(item).name(item) : '';

/** Only a slanting one is turned, since the simpler physics engines cannot turn a rectangle. */
function along([from, to]: Segment): ItemFrame {
  const [centre, length, { x, y }] = [between(from, to), distance(from, to), minus(to, from)];
  if (Math.abs(x) < 1e-6) return { centre, width: 2 * BARRIER, height: length, turn: 0 };
  const turn = rounded((Math.atan(y / x) * 180) / Math.PI);
  return { centre, width: length, height: 2 * BARRIER, turn };
}

export function markObjects(grid: Grid, skin: Skin, mark: EdgeMark): NewTilex[] {
  const door = mark.kind === 'door' ? mark.door : null;
  const properties = door ? fieldsAsProperties(door, door.properties) : [];
  const sprites = markSprites(skin, mark) ?? [];
  return thing(grid, sprites, along(edgeEnds(grid, mark)), door?.kind ?? 'window', { properties });
}

export function collisionObjects(plan: FloorPlan): NewTilex[] {
  return barriersOf(plan).map(({ type, ends, door }) =>
    rectangle(plan.grid, along(ends), type, {
      properties: door ? fieldsAsProperties(door, door.properties) : [],
    }),
  );
}

const floorsOf = ({ game, level }: FloorPlan) =>
  roomsOf(game, level)
    .map((room) => ({ room, floor: floorRegion(game, room) }))
    .filter(({ room, floor }) => !room.hidden && floor.height > 0);

export function roomObjects(plan: FloorPlan): NewTilex[] {
  return floorsOf(plan).map(({ room, floor }) =>
    rectangle(plan.grid, frameOf(boxRect(plan.grid, floor)), room.kind, {
      name: room.name,
      properties: fieldsAsProperties({ notes: room.notes, ...room.key }, room.properties),
    }),
  );
}

/** Where the player starts: at the entrance, else on the stairs up, else in the first room. */
export function spawnObjects(plan: FloorPlan, items: readonly Tilex[]): NewTilex[] {
  if (items.some(({ item }) => item?.type === 'marker' && item.className === 'spawn')) return [];
  const stairs =
    items.find(({ item }) => item?.type === 'stairs' && item.entrance) ??
    items.find(({ item }) => item?.type === 'stairs' && item.direction === 'up');
  const cells = floorsOf(plan)
    .slice(0, 1)
    .flatMap(({ floor }) => regionCells(floor));
  const cell = stairs ?? cells[cells.length >> 1];
  if (!cell) return [];
  const item = { type: 'marker', shape: 'point', className: 'spawn', points: [] } as const;
  return [{ item, name: 'Player', row: cell.row, col: cell.col }];
}
