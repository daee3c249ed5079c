import type { Random } from '../../model/random.ts';
import { sizeOf } from '../stock/stock.ts';
import type { Purpose, RoomSize, Theme } from '../stock/theme.ts';
import { BARE_ROOMS, BYWAYS } from './byways.ts';
import type { Stop } from './stage.ts';

const SIZES: readonly RoomSize[] = ['small', 'medium', 'large'];
/** What counts against a purpose. A use on the same Level outweighs all the rest. */
const COST = { onLevel: 100, elsewhere: 2, size: 1.5, byway: 2, bare: 12, own: -10 };

/** How often a name is used: on all Levels, and by depth. */
interface Tally {
  all: number;
  readonly byDepth: number[];
}

interface Choice {
  readonly purpose: Purpose;
  /** The size that suits it, as a place in `SIZES`. */
  readonly rank: number;
  readonly extra: number;
  readonly symbols: readonly string[];
  readonly uses: Tally;
}

function cheapest(
  choices: readonly Choice[],
  { space, depth }: Stop,
  furniture: ReadonlySet<string> | null,
): Purpose | undefined {
  const size = SIZES.indexOf(sizeOf(space));
  const isThere = (symbol: string) => furniture?.has(symbol);
  let chosen: Purpose | undefined;
  let least = Infinity;
  for (const { purpose, rank, extra, symbols, uses } of choices) {
    // A great hall cannot be put in a closet, but a store may be large.
    if (furniture ? !symbols.every(isThere) : rank - size > 1) continue;
    const cost =
      COST.onLevel * (uses.byDepth[depth] ?? 0) +
      COST.elsewhere * uses.all +
      COST.size * Math.abs(rank - size) +
      extra;
    if (cost >= least) continue;
    chosen = purpose;
    least = cost;
  }
  return chosen;
}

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
  const tallies = new Map<string, Tally>();
  for (const { purpose } of choices) tallies.set(purpose.name, { all: 0, byDepth: [] });
  const tallied = choices.map(({ purpose, rank, extra }) => {
    const symbols = Object.keys(purpose.furniture);
    return { purpose, rank, extra, symbols, uses: tallies.get(purpose.name)! };
  });

  function count({ depth }: Stop, name: string): void {
    const uses = tallies.get(name);
    if (!uses) return;
    uses.all++;
    uses.byDepth[depth] = (uses.byDepth[depth] ?? 0) + 1;
  }

  /** With `furniture`, which is all that the room will have, a purpose must speak of no other. */
  function choose(stop: Stop, furniture: ReadonlySet<string> | null): Purpose | undefined {
    const chosen = cheapest(tallied, stop, furniture);
    if (chosen) count(stop, chosen.name);
    return chosen;
  }
  return { choose, count };
}
