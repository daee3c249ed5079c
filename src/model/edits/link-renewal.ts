import type { Draft } from '../draft.ts';
import type { Item } from '../items.ts';
import type { EdgeMark } from '../marks.ts';
import { clearLoneLinks } from './links.ts';
import { canLink, isSameEnd, linkAt, linkEnds, relink, type LinkEnd } from './relink.ts';

/** Gives copies links of their own, so that they belong to each other and not to the originals. */
export class LinkRenewal {
  readonly #draft: Draft;
  readonly #renewed = new Map<number, number>();

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  item(item: Item | null): Item | null {
    return item && 'link' in item ? { ...item, link: this.#link(item.link) } : item;
  }

  mark(mark: EdgeMark): EdgeMark {
    if (mark.kind !== 'door') return mark;
    return { ...mark, door: { ...mark.door, link: this.#link(mark.door.link) } };
  }

  /** Once the copies are in the game: links them to the ends that a cut left, where still free. */
  rejoin(leftBehind: readonly LinkEnd[]): void {
    if (leftBehind.length === 0) return;
    const ends = linkEnds(this.#draft);
    for (const old of leftBehind) {
      const link = this.#renewed.get(linkAt(old)!);
      const copy = ends.find((end) => linkAt(end) === link);
      const partner = ends.find((end) => isSameEnd(end, old) && linkAt(end) === null);
      if (copy && partner && canLink(copy, partner)) relink(this.#draft, copy, partner);
    }
  }

  /** Once the copies are in the game: clears the links whose other end was not copied. */
  clearLoneOnes(): void {
    clearLoneLinks(this.#draft, [...this.#renewed.values()]);
  }

  #link(link: number | null): number | null {
    if (link === null) return null;
    if (!this.#renewed.has(link)) this.#renewed.set(link, this.#draft.newLink());
    return this.#renewed.get(link)!;
  }
}
