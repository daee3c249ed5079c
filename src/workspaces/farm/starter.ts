import { addPieces, setOwned } from '../../farm/edits.ts';
import { createFarmGame } from '../../farm/maps/maps.ts';
import { compactPositions } from '../../farm/open-ground/compact.ts';
import { builtInSprinkler, sprinklerReach } from '../../farm/reach.ts';
import { edit } from '../../model/draft.ts';
import type { Game } from '../../model/records.ts';

const SPRINKLERS = 12;
/** Below the farmhouse, clear of the pond. */
const FIRST_SPRINKLER = { row: 21, col: 52 };
const SCARECROWS = [
  { row: 26, col: 54 },
  { row: 26, col: 65 },
];

const starters = new WeakSet<Game>();

/** The Standard Farm with a small plan on it, which the first "Place sprinklers" replaces. */
export function starterGame(): Game {
  const model = builtInSprinkler('iridium');
  const sprinklers = compactPositions(sprinklerReach(model), SPRINKLERS).map(({ row, col }) => ({
    row: FIRST_SPRINKLER.row + row,
    col: FIRST_SPRINKLER.col + col,
    item: { type: 'sprinkler', ...model, keep: false } as const,
  }));
  const scarecrow = { type: 'scarecrow', deluxe: false, keep: false } as const;
  const game = edit(createFarmGame('standard'), (draft) => {
    addPieces(draft, 0, [
      ...sprinklers,
      ...SCARECROWS.map((cell) => ({ ...cell, item: scarecrow })),
    ]);
    setOwned(draft, 0, model, SPRINKLERS);
    draft.name = 'My farm';
  });
  starters.add(game);
  return game;
}

export function isUntouchedStarter(game: Game): boolean {
  return starters.has(game);
}
