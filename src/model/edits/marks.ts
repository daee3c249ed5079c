import { edgeKey, edgeTouchesBox, type Edge } from '../../grid/edge.ts';
import type { Draft } from '../draft.ts';
import { getLevel, getRoom, isEditable, levelBox, type Tables } from '../lookup.ts';
import type { EdgeMark } from '../marks.ts';
import { clearLoneLinks, markLink } from './links.ts';

export const keyOfEdge = (edge: Edge): number => edgeKey(edge.row, edge.col, edge.side);

function touchOwners(draft: Draft, marks: readonly EdgeMark[]): void {
  for (const mark of marks) draft.touch(mark.room);
}

/** Puts marks on their edges, in place of any that were there. */
export function setMarks(draft: Draft, levelId: number, marks: readonly EdgeMark[]): void {
  if (marks.length === 0) return;
  const level = getLevel(draft, levelId);
  const pending = new Map(marks.map((mark) => [keyOfEdge(mark), mark]));
  const replaced: EdgeMark[] = [];
  const kept = level.marks.map((old) => {
    const mark = pending.get(keyOfEdge(old));
    if (!mark) return old;
    pending.delete(keyOfEdge(old));
    replaced.push(old);
    return mark;
  });
  draft.levels.put({ ...level, marks: [...kept, ...pending.values()] });
  touchOwners(draft, marks.concat(replaced));
  clearLoneLinks(draft, replaced.map(markLink));
}

export function isProtectedMark(game: Tables, { room }: EdgeMark): boolean {
  return room !== null && !isEditable(getRoom(game, room));
}

/** Puts down marks that come from elsewhere. One that meets a locked or hidden Room's mark gives way to it. */
export function landMarks(draft: Draft, levelId: number, marks: readonly EdgeMark[]): void {
  if (marks.length === 0) return;
  const level = getLevel(draft, levelId);
  const held = new Set(level.marks.filter((mark) => isProtectedMark(draft, mark)).map(keyOfEdge));
  const lands = (mark: EdgeMark) =>
    !held.has(keyOfEdge(mark)) && edgeTouchesBox(level.grid, mark, levelBox(level));
  setMarks(draft, levelId, marks.filter(lands));
  clearLoneLinks(draft, marks.filter((mark) => !lands(mark)).map(markLink));
}

function takeOff(draft: Draft, levelId: number, matches: (mark: EdgeMark) => boolean): EdgeMark[] {
  const level = getLevel(draft, levelId);
  const taken = level.marks.filter(matches);
  if (taken.length > 0)
    draft.levels.put({ ...level, marks: level.marks.filter((mark) => !matches(mark)) });
  return taken;
}

/** Takes marks off a Level and returns them. Their links are left for the caller to settle. */
export function liftMarks(
  draft: Draft,
  levelId: number,
  matches: (mark: EdgeMark) => boolean,
): EdgeMark[] {
  const lifted = takeOff(draft, levelId, matches);
  touchOwners(draft, lifted);
  return lifted;
}

/**
 * Takes off the marks that a fragment holds, but for those that a locked Room keeps. A door that goes
 * with the room beside it is an edit of that room, so its own hallway stays the generator's.
 */
export function liftHeldMarks(
  draft: Draft,
  levelId: number,
  held: readonly EdgeMark[],
): EdgeMark[] {
  const holders = new Map(held.map((mark) => [keyOfEdge(mark), mark.room]));
  const goes = (mark: EdgeMark) => holders.has(keyOfEdge(mark)) && !isProtectedMark(draft, mark);
  const lifted = takeOff(draft, levelId, goes);
  for (const mark of lifted) {
    const holder = holders.get(keyOfEdge(mark)) ?? null;
    if (holder !== null && draft.rooms.records[holder]) draft.touch(holder);
  }
  return lifted;
}

export function deleteHeldMarks(draft: Draft, levelId: number, held: readonly EdgeMark[]): void {
  clearLoneLinks(draft, liftHeldMarks(draft, levelId, held).map(markLink));
}

export function deleteMarks(
  draft: Draft,
  levelId: number,
  matches: (mark: EdgeMark) => boolean,
): void {
  clearLoneLinks(draft, liftMarks(draft, levelId, matches).map(markLink));
}
