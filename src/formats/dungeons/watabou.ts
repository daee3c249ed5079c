import * as v from 'valibot';
import { boxContains, encloseBoxes, growBox, type Box, type Cell } from '../../grid/cell.ts';
import { SQUARE } from '../../grid/grid.ts';
import { boxRegion, forEachRun, regionFromCells, regionWhere } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { addTilex } from '../../model/edits/tilexes.ts';
import { checkLevelSize, LIMITS } from '../../model/limits.ts';
import { createDoor, type Door } from '../../model/marks.ts';
import type { Game } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { integer, list, real } from '../../model/values.ts';
import { counted, formatNumber } from '../../model/words.ts';
import { FloorPlan, ROCK } from '../../plan/floor-plan.ts';
import type { Imported } from '../format.ts';
import { parseShape } from '../input/shape.ts';
import type { Source } from '../input/source.ts';
import { gameFromSketch, paragraphs, SQUARES, stairsAt, type Item, type Sketch } from './sketch.ts';

const text = v.nullish(v.string(), '');
const point = v.object({ x: real, y: real });
const cell = { x: integer, y: integer };
const length = v.pipe(integer, v.minValue(1));
const schema = v.object({
  title: text,
  story: text,
  rects: v.pipe(
    v.array(v.object({ ...cell, w: length, h: length, rotunda: v.optional(v.boolean()) })),
    v.nonEmpty(),
  ),
  doors: list(v.object({ ...cell, dir: point, type: integer })),
  notes: list(v.object({ text, ref: v.optional(v.union([v.string(), real]), ''), pos: point })),
  columns: list(point),
  water: list(v.object(cell)),
});
type Dungeon = v.InferOutput<typeof schema>;
type Point = v.InferOutput<typeof point>;

const GAP = 0;
const DOORS = new Map<number, Door>([
  [1, createDoor('door')],
  [2, createDoor('archway')],
  [4, createDoor('portcullis')],
  [5, createDoor('door', { double: true })],
  [6, createDoor('door', { secret: true })],
  [7, createDoor('door', { material: 'metal' })],
]);
const ENTRANCE = 3;
const STAIRS_DOWN = 8;
const STEPS = 9;

/** The file's own coordinates may be negative. This places them on the Level. */
class Placing {
  readonly bounds: Box;
  readonly floor: Uint8Array;

  constructor({ rects }: Dungeon) {
    const boxes = rects.map(({ x, y, w, h }) => ({ row: y, col: x, height: h, width: w }));
    this.bounds = growBox(boxes.reduce(encloseBoxes), 1);
    checkLevelSize(this.bounds.height, this.bounds.width);
    this.floor = new Uint8Array(this.bounds.height * this.bounds.width);
  }

  cell({ x, y }: Point): Cell {
    return { row: Math.floor(y) - this.bounds.row, col: Math.floor(x) - this.bounds.col };
  }

  isFloor = (at: Point): boolean => {
    const { row, col } = this.cell(at);
    const inside = boxContains(this.bounds, Math.floor(at.y), Math.floor(at.x));
    return inside && this.floor[row * this.bounds.width + col] === 1;
  };
}

/** The cells whose middles lie in the circle. */
function roundRegion(box: Box) {
  const along = (at: number, start: number, side: number) => (2 * (at - start) + 1) / side - 1;
  const isInside = (row: number, col: number) =>
    Math.hypot(along(row, box.row, box.height), along(col, box.col, box.width)) <= 1;
  return regionWhere(box, isInside);
}

/** Rects one cell wide are pieces of corridor. A room takes the number of its first note. */
function layRooms({ rects, notes }: Dungeon, placing: Placing): Sketch['rooms'] {
  const { width } = placing.bounds;
  const taken = new Set(notes.map(({ ref }) => String(ref)));
  let number = 0;
  return rects.flatMap((rect) => {
    const box = { ...placing.cell(rect), height: rect.h, width: rect.w };
    const floor = rect.rotunda ? roundRegion(box) : boxRegion(box);
    forEachRun(floor, (row, from, to) =>
      placing.floor.fill(1, row * width + from, row * width + to),
    );
    if (Math.min(rect.w, rect.h) === 1) return [];
    const own = notes.filter(({ pos }) => {
      const { row, col } = placing.cell(pos);
      return boxContains(box, row, col);
    });
    let name = String(own[0]?.ref ?? '');
    while (name === '') name = taken.has(String(++number)) ? '' : String(number);
    const wallStyle = rect.rotunda ? 'round' : 'square';
    return [{ name, notes: paragraphs(own.map((note) => note.text)), floor, wallStyle }];
  });
}

/** The side of a door's cell from which the passage comes. */
function sideBehind({ x, y }: Point): number {
  const side = SQUARES.steps(0, 0).findIndex(({ row, col }) => row === -y && col === -x);
  return Math.max(side, 0);
}

function stairsOf({ doors }: Dungeon, placing: Placing): Item[] {
  return doors.filter(placing.isFloor).flatMap((door) => {
    const [at, behind] = [placing.cell(door), sideBehind(door.dir)];
    if (door.type === ENTRANCE) return [stairsAt(at, 'up', (behind + 2) % 4, true)];
    if (door.type === STEPS) return [{ ...stairsAt(at, 'down', behind), name: 'Steps' }];
    return door.type === STAIRS_DOWN ? [stairsAt(at, 'down', behind)] : [];
  });
}

/** Columns stand at points, most of them where grid lines cross. */
function columnsOf({ columns }: Dungeon, placing: Placing): Item[] {
  const fromCentre = (at: number) => Math.round((at - Math.floor(at) - 0.5) * SQUARE.cellWidth);
  return columns.filter(placing.isFloor).map((at) => ({
    ...placing.cell(at),
    offset: { x: fromCentre(at.x), y: fromCentre(at.y) },
    item: { type: 'symbol', symbol: 'pillar', secret: false },
  }));
}

/** A note outside every room keeps its number as a label. */
function looseNotes({ notes }: Dungeon, rooms: Sketch['rooms'], placing: Placing): Sketch['items'] {
  return notes.flatMap(({ pos, ref, text: words }) => {
    const at = placing.cell(pos);
    if (rooms.some(({ floor }) => boxContains(floor, at.row, at.col))) return [];
    const label = { type: 'label', text: String(ref), size: 0.6, align: 'center' } as const;
    return [{ ...at, item: { ...label, secret: true }, notes: `${ref}: ${words}` }];
  });
}

/** Water is painted in the Rooms that it stands in, so it stops at their walls. */
function withWater(game: Game, cells: readonly Cell[]): Game {
  const plan = new FloorPlan(game, 0);
  const byRoom = new Map<number, Cell[]>();
  for (const wet of cells) {
    const owner = plan.ownerAt(wet.row, wet.col);
    if (owner === ROCK) continue;
    if (!byRoom.has(owner)) byRoom.set(owner, []);
    byRoom.get(owner)!.push(wet);
  }
  return edit(game, (draft) => {
    for (const [id, wet] of byRoom)
      addTilex(draft, id, { material: 'shallow-water', region: regionFromCells(wet) });
  });
}

/** Far more than the generator ever makes, and few enough to read at once. */
const MAX_PARTS = 5000;

function checkAmounts({ rects, notes }: Dungeon): void {
  if (rects.length + notes.length > MAX_PARTS) {
    throw new Refusal(`It has more than the limit of ${formatNumber(MAX_PARTS)} rects and notes.`);
  }
  for (const { w, h } of rects) checkLevelSize(h, w);
  if (rects.reduce((sum, { w, h }) => sum + w * h, 0) > 2 * LIMITS.levelSide ** 2) {
    throw new Refusal('Its rects add up to more floor than the largest level has.');
  }
}

export function readWatabou(source: Source): Imported {
  const dungeon = parseShape(source.path, schema, source.json);
  checkAmounts(dungeon);
  const placing = new Placing(dungeon);
  const rooms = layRooms(dungeon, placing);
  const game = gameFromSketch({
    name: dungeon.title || source.stem,
    notes: dungeon.story,
    height: placing.bounds.height,
    width: placing.bounds.width,
    distance: 5,
    rooms,
    floor: placing.floor,
    doors: dungeon.doors.filter(placing.isFloor).flatMap((at) => {
      const door = DOORS.get(at.type);
      return door ? [{ ...placing.cell(at), side: sideBehind(at.dir), door }] : [];
    }),
    items: [
      ...stairsOf(dungeon, placing),
      ...columnsOf(dungeon, placing),
      ...looseNotes(dungeon, rooms, placing),
    ],
  });
  const water = dungeon.water.filter(placing.isFloor).map((at) => placing.cell(at));
  return { game: withWater(game, water), skipped: skippedDoors(dungeon, placing) };
}

function skippedDoors({ doors }: Dungeon, placing: Placing): string[] {
  const known = [GAP, ENTRANCE, STAIRS_DOWN, STEPS, ...DOORS.keys()];
  const unknown = doors.filter(({ type }) => !known.includes(type));
  const types = [...new Set(unknown.map(({ type }) => type))].join(', ');
  const inRock = doors.filter((door) => !placing.isFloor(door)).length;
  return [
    unknown.length > 0 && `${counted(unknown.length, 'door')} of unknown type ${types}: left open.`,
    inRock > 0 && `${counted(inRock, 'door')} not on any floor: left out.`,
  ].filter((note) => note !== false);
}
