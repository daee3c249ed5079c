import type { Random } from '../../model/random.ts';
import { sizeOf } from '../stock/stock.ts';
import type { Purpose, RoomSize, Theme } from '../stock/theme.ts';
import { BARE_ROOMS, BYWAYS } from './byways.ts';
import type { Stop } from './stage.ts';

const SIZES: readonly RoomSize[] = ['small', 'medium', 'large'];
/** What counts against a purpose. A use on the same Level outweighs all the rest. */
const COST = { onLevel: 100, elsewhere: 2, size: 1.5, byway: 2, bare: 12, own: -10 };

/** Gives out the purposes of a theme and of the user: the least used first, then the best fit. */
export function purposeChooser(theme: Theme, own: readonly Purpose[], random: Random) {
  const choices = random.shuffled([
    ...SIZES.flatMap((size, rank) =>
      theme.purposes[size].map((purpose) => ({ purpose, rank, extra: 0 })),
    ),
    ...BYWAYS.map((purpose) => ({ purpose, rank: 0.5, extra: COST.byway })),
    ...BARE_ROOMS.map((purpose) => ({ purpose, rank: 0.5, extra: COST.bare })),
    ...own.map((purpose) => ({ purpose, rank: 1, extra: COST.own })),
  ]);
  const uses = new Map<string, number>();
  const usesByDepth: Map<string, number>[] = [];
  const usesOn = (depth: number) => (usesByDepth[depth] ??= new Map());

  function count({ depth }: Stop, name: string): void {
    for (const tally of [uses, usesOn(depth)]) tally.set(name, (tally.get(name) ?? 0) + 1);
  }

  /** With `furniture`, which is all that the room will have, a purpose must speak of no other. */
  function choose(stop: Stop, furniture: ReadonlySet<string> | null): Purpose | undefined {
    const size = SIZES.indexOf(sizeOf(stop.space));
    const here = usesOn(stop.depth);
    const isFurnished = ({ furniture: wanted }: Purpose) =>
      Object.keys(wanted).every((symbol) => furniture?.has(symbol));
    let [chosen, least]: [Purpose | undefined, number] = [undefined, Infinity];
    for (const { purpose, rank, extra } of choices) {
      // A great hall cannot be put in a closet, but a store may be large.
      if (furniture ? !isFurnished(purpose) : rank - size > 1) continue;
      const cost =
        COST.onLevel * (here.get(purpose.name) ?? 0) +
        COST.elsewhere * (uses.get(purpose.name) ?? 0) +
        COST.size * Math.abs(rank - size) +
        extra;
      if (cost < least) [chosen, least] = [purpose, cost];
    }
    if (chosen) count(stop, chosen.name);
    return chosen;
  }
  return { choose, count };
}
