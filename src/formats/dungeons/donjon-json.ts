import * as v from 'valibot';
import type { Cell } from '../../grid/cell.ts';
import { checkLevelSize } from '../../model/limits.ts';
import { createDoor, type Door } from '../../model/marks.ts';
import type { Room } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { count, integer } from '../../model/values.ts';
import { capitalised } from '../../model/words.ts';
import type { Imported } from '../format.ts';
import { regionsByValue } from '../input/regions.ts';
import { parseShape } from '../input/shape.ts';
import type { Source } from '../input/source.ts';
import { gameFromSketch, paragraphs, SIDE, SQUARES, stairsAt, type Sketch } from './sketch.ts';

/** donjon breaks its lines for a narrow column, and puts `--` between entries. */
const prose = v.pipe(
  v.nullish(v.union([v.string(), v.number(), v.array(v.nullable(v.string()))]), ''),
  v.transform((value) =>
    [value]
      .flat()
      .filter((entry) => entry && entry !== '--')
      .map((entry) => String(entry).replaceAll(/\s+/g, ' '))
      .join('\n'),
  ),
);
const place = { row: integer, col: integer };
const bit = (standard: number) => v.optional(count, standard);
const table = <Entry extends v.GenericSchema>(entry: Entry) =>
  v.nullish(v.record(v.string(), entry), {});
const part = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.pipe(v.nullish(v.unknown(), {}), v.object(entries));

const doorSchema = v.object({ ...place, desc: prose, trap: prose, secret: prose });
type DoorEntry = v.InferOutput<typeof doorSchema>;

const roomSchema = v.object({
  doors: table(v.array(doorSchema)),
  contents: part({
    summary: prose,
    detail: part({ monster: prose, trap: prose, hidden_treasure: prose, room_features: prose }),
  }),
});

const schema = v.object({
  cells: v.array(v.array(v.nullable(integer))),
  cell_bit: part({
    room: bit(0x2),
    corridor: bit(0x4),
    room_id: bit(0xffc0),
    arch: bit(0x1_0000),
    door: bit(0x2_0000),
    locked: bit(0x4_0000),
    trapped: bit(0x8_0000),
    secret: bit(0x10_0000),
    portcullis: bit(0x20_0000),
    stair_down: bit(0x40_0000),
    stair_up: bit(0x80_0000),
  }),
  rooms: v.nullish(v.array(v.nullable(roomSchema)), []),
  settings: part({ name: prose, bleed: v.optional(count, 0) }),
  egress: v.nullish(v.array(v.object(place)), []),
  details: table(prose),
  wandering_monsters: table(prose),
  corridor_features: table(
    v.object({ detail: prose, marks: v.optional(v.array(v.object(place)), []) }),
  ),
});
type Dungeon = v.InferOutput<typeof schema>;
type Bit = keyof Dungeon['cell_bit'];

const SIDES = [SIDE.north, SIDE.west, SIDE.south, SIDE.east];
const ROOM_ID_SHIFT = 6;

function has({ cells, cell_bit: bits }: Dungeon, { row, col }: Cell, ...names: Bit[]): boolean {
  return names.some((name) => ((cells[row]?.[col] ?? 0) & bits[name]) !== 0);
}

function sideTowards(dungeon: Dungeon, cell: Cell, kind: Bit): number | undefined {
  return SIDES.find((side) => has(dungeon, SQUARES.neighbour(cell, side), kind));
}

function doorAt(dungeon: Dungeon, cell: Cell): Door | null {
  const is = (...names: Bit[]) => has(dungeon, cell, ...names);
  if (!is('arch', 'door', 'locked', 'trapped', 'secret', 'portcullis')) return null;
  const kind = is('arch') ? 'archway' : is('portcullis') ? 'portcullis' : 'door';
  return createDoor(kind, { locked: is('locked'), trapped: is('trapped'), secret: is('secret') });
}

const MATERIALS = [
  [/\b(wood|wooden|oak)\b/i, 'wood'],
  [/\b(iron|steel|bronze|metal)\b/i, 'metal'],
  [/\bstone\b/i, 'stone'],
] as const;

/** A cell has one bit for its door, so only the words say that a trapped door is locked too. */
function describedDoor(door: Door, { desc, trap, secret }: DoorEntry): Door {
  const words = desc.replaceAll(/\([^()]*\)/g, '');
  return {
    ...door,
    locked: door.locked || /\blocked\b/i.test(words),
    jammed: /\bstuck\b/i.test(words),
    trapped: door.trapped || trap !== '' || /\btrapped\b/i.test(words),
    material: MATERIALS.find(([word]) => word.test(words))?.[1] ?? door.material,
    notes: [desc === 'Archway' ? '' : desc, secret, trap].filter(Boolean).join('\n'),
  };
}

function doorEntries({ rooms, settings: { bleed } }: Dungeon): Map<string, DoorEntry> {
  const doors = rooms.flatMap((room) => Object.values(room?.doors ?? {}).flat());
  return new Map(doors.map((door) => [`${door.row + bleed},${door.col + bleed}`, door]));
}

function keyOf(room: Dungeon['rooms'][number] | undefined): Room['key'] {
  if (!room) return null;
  const { summary, detail } = room.contents;
  const hasDetail = Object.values(detail).some(Boolean);
  return {
    purpose: '',
    description: hasDetail ? detail.room_features : summary,
    creatures: detail.monster,
    traps: detail.trap,
    treasure: detail.hidden_treasure,
  };
}

function levelNotes({ details, wandering_monsters: monsters }: Dungeon): string {
  const lines = (entries: Record<string, string>) =>
    Object.entries(entries)
      .filter(([, words]) => words)
      .map(([name, words]) => `${capitalised(name)}: ${words}`)
      .join('\n');
  return paragraphs([lines(details), lines(monsters) && `Wandering monsters\n${lines(monsters)}`]);
}

/** Unlike those of rooms and doors, these coordinates already include the margin. */
function corridorFeatures({ corridor_features: features }: Dungeon): Sketch['items'] {
  return Object.entries(features).flatMap(([letter, { detail, marks }]) =>
    marks.map((cell, at) => ({
      ...cell,
      item: { type: 'label', text: letter, size: 0.6, align: 'center', secret: true } as const,
      notes: at === 0 ? `${letter}: ${detail}` : '',
    })),
  );
}

/** The ways in from outside, where they have no stairs of their own. */
function entrances(dungeon: Dungeon): Sketch['items'] {
  const { bleed } = dungeon.settings;
  return dungeon.egress.flatMap(({ row, col }) => {
    const cell = { row: row + bleed, col: col + bleed };
    const isBare =
      has(dungeon, cell, 'room', 'corridor') && !has(dungeon, cell, 'stair_up', 'stair_down');
    const side = sideTowards(dungeon, cell, 'corridor') ?? sideTowards(dungeon, cell, 'room') ?? 0;
    return isBare ? [stairsAt(cell, 'up', side, true)] : [];
  });
}

function readCells(dungeon: Dungeon, height: number, width: number) {
  const floor = new Uint8Array(height * width);
  const roomIds = new Uint32Array(height * width);
  const doors: Sketch['doors'][number][] = [];
  const stairs: Sketch['items'][number][] = [];
  const entries = doorEntries(dungeon);
  for (let at = 0; at < floor.length; at++) {
    const cell = { row: Math.floor(at / width), col: at % width };
    const door = doorAt(dungeon, cell);
    if (!door && !has(dungeon, cell, 'room', 'corridor')) continue;
    floor[at] = 1;
    if (has(dungeon, cell, 'room')) {
      const id = dungeon.cells[cell.row]![cell.col]! & dungeon.cell_bit.room_id;
      roomIds[at] = id >>> ROOM_ID_SHIFT;
    }
    const side = sideTowards(dungeon, cell, 'room') ?? sideTowards(dungeon, cell, 'corridor') ?? 0;
    const entry = entries.get(`${cell.row},${cell.col}`);
    if (door) doors.push({ ...cell, side, door: entry ? describedDoor(door, entry) : door });
    if (has(dungeon, cell, 'stair_up')) stairs.push(stairsAt(cell, 'up', side));
    if (has(dungeon, cell, 'stair_down')) stairs.push(stairsAt(cell, 'down', side));
  }
  return { floor, roomIds, doors, stairs };
}

export function readDonjonJson(source: Source): Imported {
  const dungeon = parseShape(source.path, schema, source.json);
  const height = dungeon.cells.length;
  const width = dungeon.cells[0]?.length ?? 0;
  checkLevelSize(height, width);
  const ragged = dungeon.cells.findIndex((row) => row.length !== width);
  if (ragged >= 0)
    throw new Refusal(`Row ${ragged} of its cells is not ${width} long, as row 0 is.`);

  const { floor, roomIds, doors, stairs } = readCells(dungeon, height, width);
  const rooms = [...regionsByValue(roomIds, { row: 0, col: 0, height, width })]
    .toSorted(([a], [b]) => a - b)
    .map(([id, region]) => ({ name: String(id), key: keyOf(dungeon.rooms[id]), floor: region }));
  const game = gameFromSketch({
    name: dungeon.settings.name || source.stem,
    notes: levelNotes(dungeon),
    height,
    width,
    distance: 10,
    rooms,
    floor,
    doors,
    items: [...stairs, ...entrances(dungeon), ...corridorFeatures(dungeon)],
  });
  return { game, skipped: [] };
}
