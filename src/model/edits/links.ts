import type { Draft } from '../draft.ts';
import { linkOf } from '../items.ts';
import type { EdgeMark } from '../marks.ts';
import { allRecords } from '../table.ts';

export function markLink(mark: EdgeMark): number | null {
  return mark.kind === 'door' ? mark.door.link : null;
}

/** After a deletion, clears each of these links that has only one holder left. */
export function clearLoneLinks(draft: Draft, links: readonly (number | null)[]): void {
  const holders = new Map(links.filter((link) => link !== null).map((link) => [link, 0]));
  if (holders.size === 0) return;
  const tilexes = allRecords(draft.tilexes);
  const levels = allRecords(draft.levels);
  const held = [
    ...tilexes.map((tilex) => linkOf(tilex.item)),
    ...levels.flatMap((level) => level.marks.map(markLink)),
  ];
  for (const link of held) {
    if (link !== null && holders.has(link)) holders.set(link, holders.get(link)! + 1);
  }
  const isLone = (link: number | null) => link !== null && holders.get(link) === 1;

  for (const tilex of tilexes) {
    if (tilex.item && 'link' in tilex.item && isLone(tilex.item.link)) {
      draft.tilexes.put({ ...tilex, item: { ...tilex.item, link: null } });
    }
  }
  for (const level of levels) {
    if (!level.marks.some((mark) => isLone(markLink(mark)))) continue;
    const marks = level.marks.map((mark) =>
      mark.kind === 'door' && isLone(mark.door.link)
        ? { ...mark, door: { ...mark.door, link: null } }
        : mark,
    );
    draft.levels.put({ ...level, marks });
  }
}
