import { BLANK_ROOM } from '../../../model/blanks.ts';
import { getRoom } from '../../../model/lookup.ts';
import type { Game, PatternRecord, Room, Tilex } from '../../../model/records.ts';
import { TableDraft } from '../../../model/table.ts';
import type { FloorPlan } from '../../floor-plan.ts';
import type { Piece } from './pieces.ts';
import { orSame } from './same.ts';

type Tables = Pick<Game, 'rooms' | 'tilexes' | 'patterns'>;

/** A piece with its number among the players' Tilexes, once it has one. */
interface Slot {
  piece: Piece;
  id: number | null;
}

interface Entry {
  /** Among the players' Rooms. */
  id: number | null;
  /** By the game master's Tilex. */
  readonly slots: Map<number, Slot[]>;
}

/** By what is seen alone. Items on one cell keep the order that they are drawn in. */
function byPlace({ piece: a }: Slot, { piece: b }: Slot): number {
  const [one, other] = [a.tilex, b.tilex];
  const order =
    Number(b.isFloor) - Number(a.isFloor) ||
    one.zOrder - other.zOrder ||
    Number(one.item !== null) - Number(other.item !== null) ||
    one.row - other.row ||
    one.col - other.col;
  return order || (one.item ? 0 : JSON.stringify(a) < JSON.stringify(b) ? -1 : 1);
}

/** The players' Rooms, Tilexes and Patterns, numbered in the order in which they were first seen. */
export class ExploredRooms {
  readonly #levelId: number;
  readonly #nameOf: (picture: string) => string;
  /** Both by the game master's numbers. */
  readonly #entries = new Map<number, Entry>();
  readonly #roomOfTilex = new Map<number, number>();
  readonly #stale = new Set<number>();
  #dropped: number[] = [];

  constructor(levelId: number, nameOf: (picture: string) => string) {
    this.#levelId = levelId;
    this.#nameOf = nameOf;
  }

  /** The game master's Tilexes of which something is shown. */
  get sources(): number[] {
    return [...this.#roomOfTilex.keys()];
  }

  /** Says what is shown of one of the game master's Tilexes. */
  set(tilexId: number, roomId: number | null, pieces: readonly Piece[]): void {
    const oldRoom = this.#roomOfTilex.get(tilexId);
    if (oldRoom !== undefined && oldRoom !== roomId) this.set(tilexId, oldRoom, []);
    if (roomId === null || (pieces.length === 0 && !this.#roomOfTilex.has(tilexId))) return;
    const entry: Entry = this.#entries.get(roomId) ?? { id: null, slots: new Map() };
    const old = entry.slots.get(tilexId) ?? [];
    this.#entries.set(roomId, entry);
    this.#stale.add(roomId);
    this.#dropped.push(...old.slice(pieces.length).flatMap(({ id }) => id ?? []));
    const slots = pieces.map((piece, at) => ({ piece, id: old[at]?.id ?? null }));
    entry.slots.set(tilexId, slots);
    this.#roomOfTilex.set(tilexId, roomId);
    if (pieces.length > 0) return;
    entry.slots.delete(tilexId);
    this.#roomOfTilex.delete(tilexId);
  }

  /** Writes what was set since the last time. `order` is the Level's list of Rooms. */
  write(plan: FloorPlan, before: Tables): Tables & { order: number[] } {
    const rooms = new TableDraft(before.rooms);
    const tilexes = new TableDraft(before.tilexes);
    const patterns = new TableDraft(before.patterns);
    for (const id of this.#dropped.toSorted((a, b) => a - b)) {
      const { pattern } = tilexes.records[id]!;
      if (pattern !== null) patterns.remove(pattern);
      tilexes.remove(id);
    }
    const emptied = [...this.#stale].filter((id) => this.#entries.get(id)!.slots.size === 0);
    const gone = emptied.flatMap((id) => this.#entries.get(id)!.id ?? []);
    for (const id of gone.toSorted((a, b) => a - b)) rooms.remove(id);
    for (const id of emptied) this.#entries.delete(id);

    const shown = plan.level.rooms.filter((id) => this.#entries.has(id));
    for (const id of shown.filter((each) => this.#stale.has(each))) {
      this.#writeRoom(getRoom(plan.game, id), rooms, tilexes, patterns);
    }
    this.#dropped = [];
    this.#stale.clear();
    return {
      order: shown.map((id) => this.#entries.get(id)!.id!),
      rooms: rooms.finish(),
      tilexes: tilexes.finish(),
      patterns: patterns.finish(),
    };
  }

  #writeRoom(
    source: Room,
    rooms: TableDraft<Room>,
    tilexes: TableDraft<Tilex>,
    patterns: TableDraft<PatternRecord>,
  ): void {
    const entry = this.#entries.get(source.id)!;
    const room = (entry.id ??= rooms.add((id) => ({ ...BLANK_ROOM, id })).id);
    const inDrawnOrder = [...entry.slots].toSorted(([a], [b]) => a - b);
    const slots = inDrawnOrder.flatMap(([, each]) => each).toSorted(byPlace);
    // A gap in the zOrders would tell of a layer that is not shown.
    const layers = [...new Set([0, ...slots.map(({ piece }) => piece.tilex.zOrder)])];
    for (const slot of slots) {
      const { tilex, pattern } = slot.piece;
      const id = (slot.id ??= tilexes.add((next) => ({ ...tilex, id: next })).id);
      const old = tilexes.records[id]!;
      putIfChanged(tilexes, {
        ...tilex,
        id,
        room,
        level: this.#levelId,
        zOrder: layers.indexOf(tilex.zOrder),
        picture: tilex.picture === null ? null : this.#nameOf(tilex.picture),
        pattern: writePattern(patterns, old.pattern, pattern),
      });
    }
    const { kind, wallStyle, wallMaterial, opacity, offset, tint } = source;
    const floorId = slots[0]!.piece.isFloor ? slots[0]!.id : null;
    const walls = floorId === null ? { kind: 'area' as const } : { kind, wallStyle };
    const others = slots.map(({ id }) => id!).filter((id) => id !== floorId);
    putIfChanged(rooms, {
      ...BLANK_ROOM,
      ...walls,
      ...(floorId !== null && wallMaterial && { wallMaterial }),
      id: room,
      level: this.#levelId,
      tilexes: [floorId ?? [], others.toSorted((a, b) => a - b)].flat(),
      opacity,
      offset,
      tint,
    });
  }
}

function putIfChanged<Each extends { readonly id: number }>(table: TableDraft<Each>, record: Each) {
  const old = table.records[record.id];
  if (orSame(record, old) !== old) table.put(record);
}

function writePattern(
  table: TableDraft<PatternRecord>,
  id: number | null,
  shape: Piece['pattern'],
) {
  if (!shape) {
    if (id !== null) table.remove(id);
    return null;
  }
  const record = (number: number) => ({ id: number, ...shape, properties: [] });
  if (id === null) return table.add(record).id;
  if (table.records[id]!.rows !== shape.rows) putIfChanged(table, record(id));
  return id;
}
