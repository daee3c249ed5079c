import { sameCell, type Cell } from '../../grid/cell.ts';
import { entryOf, stepsTo } from '../catalogue/catalogue.ts';
import type { Standing } from '../pieces.ts';
import { itemKey } from '../today.ts';

/** The things that leave their place, from which those that arrive can be taken. */
export class Leftovers {
  readonly #byKey = new Map<string, Standing[]>();

  constructor(things: readonly Standing[]) {
    for (const thing of things) {
      const key = itemKey(thing.item);
      if (!this.#byKey.has(key)) this.#byKey.set(key, []);
      this.#byKey.get(key)!.push(thing);
    }
  }

  all(): Standing[] {
    return [...this.#byKey.values()].flat();
  }

  /** The building that stands where this one is to, and can be upgraded to it. */
  takeEarlierTier(to: Standing): Standing | undefined {
    if (to.item.type !== 'building') return undefined;
    return this.#take(this.#sourcesOf(to).find((old) => sameCell(old, to)));
  }

  takeNearest(to: Standing): Standing | undefined {
    const distance = ({ row, col }: Cell) => Math.abs(row - to.row) + Math.abs(col - to.col);
    let nearest: Standing | undefined;
    for (const old of this.#sourcesOf(to)) {
      if (!nearest || distance(old) < distance(nearest)) nearest = old;
    }
    return this.#take(nearest);
  }

  #sourcesOf({ item }: Standing): readonly Standing[] {
    const entry = item.type === 'building' ? entryOf(item) : undefined;
    if (!entry) return this.#byKey.get(itemKey(item)) ?? [];
    return stepsTo(entry).flatMap((tier) => this.#byKey.get(itemKey(tier.item)) ?? []);
  }

  #take(thing: Standing | undefined): Standing | undefined {
    const same = thing && this.#byKey.get(itemKey(thing.item));
    same?.splice(same.indexOf(thing!), 1);
    return thing;
  }
}
