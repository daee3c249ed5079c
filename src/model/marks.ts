import * as v from 'valibot';
import { sameCell } from '../grid/cell.ts';
import type { Edge } from '../grid/edge.ts';
import type { Grid } from '../grid/grid.ts';
import { moveEdge, type Motion } from '../grid/motion.ts';
import { count, flag, integer, link, maybe, properties, text, type Data } from './values.ts';

export const DOOR_KINDS = ['archway', 'door', 'portcullis'] as const;
export type DoorKind = (typeof DOOR_KINDS)[number];

/** In the order in which a description names them. */
export const DOOR_FLAGS = ['secret', 'broken', 'blocked', 'jammed', 'closed', 'locked'] as const;

const doorSchema = v.strictObject({
  kind: v.picklist(DOOR_KINDS),
  material: text,
  secret: flag,
  broken: flag,
  blocked: flag,
  jammed: flag,
  closed: flag,
  locked: flag,
  trapped: flag,
  double: flag,
  notes: text,
  link,
  properties,
});
export type Door = Data<typeof doorSchema>;

const place = {
  row: integer,
  col: integer,
  side: count,
  /** The Room that the mark moves, copies and locks with. */
  room: maybe(count),
  /**
   * A wall that was drawn at a slant leaves its edge. It crosses this share of the way from the
   * centre of the edge's own cell to that of the other.
   */
  slant: v.exactOptional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
};

/** Overrides what the floors alone would make of an edge. */
export const markSchema = v.variant('kind', [
  v.strictObject({ kind: v.picklist(['wall', 'opening', 'window']), ...place }),
  v.strictObject({ kind: v.literal('door'), door: doorSchema, ...place }),
]);
export type EdgeMark = Data<typeof markSchema>;

/** A mark, or the place for one, as it is after a move of the grid. */
export function moveMark<Mark extends Edge & { readonly slant?: number }>(
  grid: Grid,
  mark: Mark,
  motion: Motion,
): Mark {
  const edge = moveEdge(grid, mark, motion);
  // An edge's address may now be its other cell.
  if (mark.slant === undefined || sameCell(edge, motion.cell(mark))) return { ...mark, ...edge };
  return { ...mark, ...edge, slant: Math.round((1 - mark.slant) * 1e6) / 1e6 };
}

const DOOR_DEFAULTS: Record<DoorKind, Door> = {
  archway: v.parse(doorSchema, { kind: 'archway', material: 'stone' }),
  door: v.parse(doorSchema, { kind: 'door', material: 'wood', closed: true }),
  portcullis: v.parse(doorSchema, { kind: 'portcullis', material: 'metal', closed: true }),
};

export function createDoor(kind: DoorKind = 'door', fields: Partial<Door> = {}): Door {
  return { ...DOOR_DEFAULTS[kind], ...fields, kind };
}

/** "closed locked wood door". */
export function describeDoor(door: Door): string {
  const flags = [...DOOR_FLAGS, 'trapped', 'double'] as const;
  return [...flags.filter((name) => door[name]), door.material, door.kind]
    .filter(Boolean)
    .join(' ');
}
