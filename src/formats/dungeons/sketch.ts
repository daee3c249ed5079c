import { sortedByName } from '../../dungeon/room-names.ts';
import type { Cell } from '../../grid/cell.ts';
import { edgeOf } from '../../grid/edge.ts';
import { gridOf, SQUARE } from '../../grid/grid.ts';
import { forEachRun, type Region } from '../../grid/region.ts';
import { edit, type Draft } from '../../model/draft.ts';
import { createGame } from '../../model/edits/levels.ts';
import { setMarks } from '../../model/edits/marks.ts';
import { addRooms, type NewRoom } from '../../model/edits/rooms.ts';
import { addTilexes, type NewTilex } from '../../model/edits/tilexes.ts';
import { FloorPlan, ROCK } from '../../plan/floor-plan.ts';
import { getLevel, getRoom } from '../../model/lookup.ts';
import type { Door, EdgeMark } from '../../model/marks.ts';
import type { Game } from '../../model/records.ts';
import { regionsByValue } from '../input/regions.ts';

export const SIDE = { east: 0, south: 1, west: 2, north: 3 } as const;
export const SQUARES = gridOf(SQUARE);

export type Item = NewTilex & Cell;

/** A dungeon as other generators describe one: cells of floor, with doors that take a cell. */
export interface Sketch {
  readonly name: string;
  readonly notes: string;
  readonly height: number;
  readonly width: number;
  /** In feet. */
  readonly distance: number;
  readonly rooms: readonly (NewRoom & { readonly floor: Region })[];
  /** Row by row, 1 for floor. What no room covers becomes hallways. */
  readonly floor: Uint8Array;
  readonly doors: readonly (Cell & { readonly side: number; readonly door: Door })[];
  /** Each joins the Room whose floor it is on. Its `notes` go to that Room. */
  readonly items: readonly (Item & { readonly notes?: string })[];
}

/** Stairs that are entered from one side of their cell. */
export function stairsAt(
  cell: Cell,
  direction: 'up' | 'down',
  from: number,
  entrance = false,
): Item {
  // Unturned, stairs rise to the north or sink to the south.
  const unturned = direction === 'up' ? SIDE.south : SIDE.north;
  const turn = ((from - unturned + 4) % 4) * 90;
  return { ...cell, turn, item: { type: 'stairs', direction, entrance, link: null } };
}

/** The connected parts of a mask, in reading order. */
export function connectedParts(mask: Uint8Array, height: number, width: number): Region[] {
  const labels = new Uint32Array(mask.length);
  let label = 0;
  for (let seed = 0; seed < mask.length; seed++) {
    if (!mask[seed] || labels[seed]) continue;
    label++;
    for (const pending = [seed]; pending.length > 0;) {
      const at = pending.pop()!;
      if (!mask[at] || labels[at]) continue;
      labels[at] = label;
      pending.push(at - width, at + width);
      if (at % width > 0) pending.push(at - 1);
      if (at % width < width - 1) pending.push(at + 1);
    }
  }
  return [...regionsByValue(labels, { row: 0, col: 0, height, width }).values()];
}

function hallwaysOf({ floor, rooms, height, width }: Sketch): NewRoom[] {
  const rest = floor.slice();
  for (const room of rooms) {
    forEachRun(room.floor, (row, from, to) => rest.fill(0, row * width + from, row * width + to));
  }
  return connectedParts(rest, height, width).map((part, at) => ({
    kind: 'hallway',
    name: `Hallway ${at + 1}`,
    floor: part,
  }));
}

/** In these formats floors that touch are open to each other, unless a door stands there. */
function marksOf(plan: FloorPlan, { doors, height, width }: Sketch): EdgeMark[] {
  const marks: EdgeMark[] = [];
  const ownerOf = (cell: Cell, side: number) => {
    const both = [cell, SQUARES.neighbour(cell, side)].map((each) => plan.roomAt(each));
    return (both.find((room) => room?.kind === 'room') ?? both[0])?.id ?? null;
  };
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < width; col++) {
      if (plan.ownerAt(row, col) === ROCK) continue;
      for (const side of [SIDE.east, SIDE.south]) {
        const cell = { row, col };
        if (!plan.isNaturalWall(row, col, side)) continue;
        if (!plan.roomAt(SQUARES.neighbour(cell, side))) continue;
        marks.push({ kind: 'opening', ...cell, side, room: ownerOf(cell, side) });
      }
    }
  }
  const isRoom = (cell: Cell, side: number) =>
    plan.roomAt(SQUARES.neighbour(cell, side))?.kind === 'room';
  for (const { door, side: given, ...cell } of doors) {
    // A door fills its cell in the file. Here it takes the edge that is in a room's wall.
    const opposite = (given + 2) % 4;
    const side = !isRoom(cell, given) && isRoom(cell, opposite) ? opposite : given;
    marks.push({ kind: 'door', door, ...edgeOf(SQUARES, cell, side), room: ownerOf(cell, side) });
  }
  return marks;
}

function placeItems(draft: Draft, plan: FloorPlan, items: Sketch['items']): void {
  const area = getLevel(draft, 0).rooms.at(-1)!;
  const byRoom = new Map<number, NewTilex[]>();
  for (const { notes, ...item } of items) {
    const id = plan.roomAt(item)?.id ?? area;
    if (!byRoom.has(id)) byRoom.set(id, []);
    byRoom.get(id)!.push(item);
    const room = getRoom(draft, id);
    if (notes) draft.rooms.put({ ...room, notes: paragraphs([room.notes, notes]) });
  }
  for (const [id, list] of byRoom) addTilexes(draft, id, list);
}

export function paragraphs(texts: readonly (string | null | undefined)[]): string {
  return texts.filter(Boolean).join('\n\n');
}

/** Makes ordinary, editable Rooms, hallways, doors and items of a sketch. */
export function gameFromSketch(sketch: Sketch): Game {
  const { name, notes, height, width, distance } = sketch;
  // The tree lists the front Room first, so these go in from the last to the first.
  const backToFront = [
    ...sortedByName(sketch.rooms, (room) => room.name ?? ''),
    ...hallwaysOf(sketch),
  ].toReversed();
  const floors = edit(createGame(name, { notes, height, width, distance }), (draft) =>
    addRooms(draft, 0, backToFront),
  );
  const plan = new FloorPlan(floors, 0);
  return edit(floors, (draft) => {
    setMarks(draft, 0, marksOf(plan, sketch));
    placeItems(draft, plan, sketch.items);
  });
}
