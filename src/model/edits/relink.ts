import type { Draft } from '../draft.ts';
import { linkOf } from '../items.ts';
import { getLevel, getTilex, type Tables } from '../lookup.ts';
import type { EdgeMark } from '../marks.ts';
import type { Tilex } from '../records.ts';
import { allRecords } from '../table.ts';
import { clearLoneLinks, markLink } from './links.ts';
import { keyOfEdge } from './marks.ts';
import { updateTilex } from './tilexes.ts';

/** One end of a link: stairs, a key or a door. */
export type LinkEnd =
  | { readonly level: number; readonly tilex: Tilex; readonly mark?: undefined }
  | { readonly level: number; readonly mark: EdgeMark; readonly tilex?: undefined };

export function linkAt({ tilex, mark }: LinkEnd): number | null {
  return tilex ? linkOf(tilex.item) : markLink(mark);
}

/** Everything in a game that can hold a link. */
export function linkEnds(game: Tables): LinkEnd[] {
  const items = allRecords(game.tilexes).filter(({ item }) => item && 'link' in item);
  return [
    ...items.map((tilex) => ({ level: tilex.level, tilex })),
    ...allRecords(game.levels).flatMap(({ id, marks }) =>
      marks.filter(({ kind }) => kind === 'door').map((mark) => ({ level: id, mark })),
    ),
  ];
}

/** Stairs lead to stairs on another Level, and a key opens a door. */
export function canLink(a: LinkEnd, b: LinkEnd): boolean {
  const kinds = [a, b].map(({ tilex }) => tilex?.item?.type ?? 'door').toSorted();
  return kinds.join() === 'door,key' || (kinds.join() === 'stairs,stairs' && a.level !== b.level);
}

/** Whether two versions of a game have the same thing in the same place at these ends. */
export function isSameEnd(a: LinkEnd, b: LinkEnd): boolean {
  if (a.level !== b.level) return false;
  if (a.mark) return b.mark !== undefined && keyOfEdge(a.mark) === keyOfEdge(b.mark);
  return a.tilex.id === b.tilex?.id && a.tilex.item?.type === b.tilex.item?.type;
}

/** Only the link changes, so this is no edit of a generated Room. */
function setLink(
  draft: Draft,
  { level: levelId, tilex, mark }: LinkEnd,
  link: number | null,
): void {
  if (tilex) {
    const { item, ...rest } = getTilex(draft, tilex.id);
    if (item && 'link' in item) draft.tilexes.put({ ...rest, item: { ...item, link } });
    return;
  }
  const level = getLevel(draft, levelId);
  const marks = level.marks.map((each) =>
    each.kind === 'door' && keyOfEdge(each) === keyOfEdge(mark)
      ? { ...each, door: { ...each.door, link } }
      : each,
  );
  draft.levels.put({ ...level, marks });
}

/** Links one end to another or to nothing, and frees whatever either was linked to. */
export function relink(draft: Draft, from: LinkEnd, to: LinkEnd | null): void {
  const link = to && draft.newLink();
  setLink(draft, from, link);
  if (to) setLink(draft, to, link);
  clearLoneLinks(draft, [linkAt(from), to && linkAt(to)]);
  if (!to || !from.tilex) return;
  const isAbove = draft.levelOrder.indexOf(from.level) < draft.levelOrder.indexOf(to.level);
  setStairsDirection(draft, from.tilex.id, isAbove ? 'down' : 'up');
}

/** The stairs at the other end turn too, so that the two always meet. */
export function setStairsDirection(draft: Draft, id: number, direction: 'up' | 'down'): void {
  const link = linkOf(getTilex(draft, id).item);
  const opposite = direction === 'up' ? 'down' : 'up';
  for (const { id: each, item } of allRecords(draft.tilexes)) {
    if (item?.type !== 'stairs' || (each !== id && (link === null || item.link !== link))) continue;
    const wanted = each === id ? direction : opposite;
    if (item.direction !== wanted)
      updateTilex(draft, each, { item: { ...item, direction: wanted } });
  }
}
