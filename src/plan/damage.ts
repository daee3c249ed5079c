import { encloseBoxes, type Box } from '../grid/cell.ts';
import { sameRuns } from '../grid/runs.ts';
import { subtract, trimRegion, type Region } from '../grid/region.ts';
import { sharedEnds } from '../model/changes.ts';
import { getLevel, tilexRegion } from '../model/lookup.ts';
import type { EdgeMark } from '../model/marks.ts';
import { patternUsers } from '../model/pattern-users.ts';
import type { Game, Level, Room, Tilex } from '../model/records.ts';
import { changedIds } from '../model/table.ts';

/** Where a Level differs between two versions of a game. */
export interface Damage {
  /** Its size, grid, colours or order of Rooms changed, or a picture did. */
  readonly everything: boolean;
  readonly boxes: readonly Box[];
  /** Tilexes that are new, gone or changed, or whose Room changed. */
  readonly tilexes: ReadonlySet<number>;
  /** A changed mark is in both lists. */
  readonly marks: { readonly gone: readonly EdgeMark[]; readonly added: readonly EdgeMark[] };
}

const NO_MARKS = { gone: [], added: [] };
const LEVEL_APPEARANCE = [
  'height',
  'width',
  'grid',
  'color',
  'penColor',
  'look',
  'lookSettings',
  'underlay',
] as const;
const ROOM_APPEARANCE = [
  'level',
  'name',
  'kind',
  'wallStyle',
  'wallMaterial',
  'hidden',
  'opacity',
  'offset',
  'tint',
] as const;
const TILEX_SHAPE = new Set(['row', 'col', 'height', 'width', 'pattern']);

export function damageBetween(before: Game, after: Game, levelId: number): Damage {
  const old = before.levels.records[levelId];
  const level = getLevel(after, levelId);
  if (
    !old ||
    before.pictures !== after.pictures ||
    before.classes !== after.classes ||
    LEVEL_APPEARANCE.some((key) => old[key] !== level[key]) ||
    roomsReordered(old, level)
  ) {
    return { everything: true, boxes: [], tilexes: new Set(), marks: NO_MARKS };
  }

  const restyled = new Set<number>();
  const toggled = new Set<number | null>();
  for (const id of changedIds(before.rooms, after.rooms)) {
    const [was, now] = [before.rooms.records[id], after.rooms.records[id]];
    for (const tilex of restyledBy(was, now)) restyled.add(tilex);
    if (was && now && was.hidden !== now.hidden) toggled.add(id);
  }
  const tilexes = new Set([...restyled, ...changedIds(before.tilexes, after.tilexes)]);
  const patterns = changedIds(before.patterns, after.patterns);
  for (const id of patternUsers(after.tilexes, patterns)) tilexes.add(id);

  const marks = changedMarks(old.marks, level.marks);
  const hiddenOrShown = toggled.size > 0 ? level.marks.filter(({ room }) => toggled.has(room)) : [];
  const boxes = [...marks.gone, ...marks.added, ...hiddenOrShown].map(markBox);
  const onLevel = (tilex: Tilex | null | undefined) => (tilex?.level === levelId ? tilex : null);
  for (const id of tilexes) {
    const was = onLevel(before.tilexes.records[id]);
    const now = onLevel(after.tilexes.records[id]);
    if (was && now && !restyled.has(id) && onlyReshaped(was, now)) {
      boxes.push(...differences(tilexRegion(before, was), tilexRegion(after, now)));
    } else {
      boxes.push(...[was, now].filter((tilex) => tilex !== null));
    }
  }
  return { everything: false, boxes, tilexes, marks };
}

/** Whether the Rooms that both versions have stand in another order. */
function roomsReordered(old: Level, level: Level): boolean {
  if (old.rooms === level.rooms) return false;
  const [before, after] = differingMiddles(old.rooms, level.rooms);
  const [was, now] = [new Set(before), new Set(after)];
  const kept = before.filter((id) => now.has(id));
  return after.filter((id) => was.has(id)).some((id, index) => id !== kept[index]);
}

/** Two lists without the start and the end that they share. */
function differingMiddles<T>(a: readonly T[], b: readonly T[]): [T[], T[]] {
  const { head, tail } = sharedEnds(a, b);
  return [a.slice(head, a.length - tail), b.slice(head, b.length - tail)];
}

/** The Tilexes that look different because of a change to their Room. */
function restyledBy(was: Room | null | undefined, now: Room | null | undefined): readonly number[] {
  if (!was || !now) return [];
  if (ROOM_APPEARANCE.some((key) => was[key] !== now[key])) return [...was.tilexes, ...now.tilexes];
  if (was.tilexes === now.tilexes) return [];
  const staying = new Set(now.tilexes);
  const inOrder = was.tilexes
    .filter((id) => staying.has(id))
    .every((id, index) => id === now.tilexes[index]);
  return inOrder ? [] : now.tilexes;
}

function onlyReshaped(was: Tilex, now: Tilex): boolean {
  return (
    !now.item &&
    Object.entries(now).every(
      ([key, value]) => TILEX_SHAPE.has(key) || Reflect.get(was, key) === value,
    )
  );
}

/** At most one box, round the cells that are in only one of the two regions. */
export function differences(a: Region, b: Region): Box[] {
  let [from, to] = [a, b];
  if (a.row === b.row && a.col === b.col && a.height === b.height) {
    const differs = (runs: Region['rows'][number], row: number) => !sameRuns(runs, b.rows[row]!);
    const first = a.rows.findIndex(differs);
    if (first < 0) return [];
    const height = a.rows.findLastIndex(differs) - first + 1;
    const band = (region: Region): Region => ({
      ...region,
      row: region.row + first,
      height,
      rows: region.rows.slice(first, first + height),
    });
    [from, to] = [band(a), band(b)];
  }
  // A band that loses nothing comes back as wide as it went in.
  const parts: Box[] = [subtract(from, to), subtract(to, from)]
    .map(trimRegion)
    .filter((part) => part.height > 0);
  return parts.length > 0 ? [parts.reduce(encloseBoxes)] : [];
}

function changedMarks(old: readonly EdgeMark[], marks: readonly EdgeMark[]): Damage['marks'] {
  if (old === marks) return NO_MARKS;
  const [before, after] = differingMiddles(old, marks);
  const [was, now] = [new Set(before), new Set(after)];
  return {
    gone: before.filter((mark) => !now.has(mark)),
    added: after.filter((mark) => !was.has(mark)),
  };
}

function markBox({ row, col }: EdgeMark): Box {
  return { row: row - 1, col: col - 1, height: 3, width: 3 };
}
