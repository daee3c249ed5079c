import { upgradeGame } from '../../model/migrations.ts';
import type { Game } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';

/**
 * The card's picture is a stored game, so that the first screen need not load the generator. It is
 * what `gridwright dungeon --preset temple --seed 10` writes.
 */
export async function starterGame(): Promise<Game> {
  const response = await fetch(new URL('./temple.gridwright', import.meta.url)).catch(() => null);
  if (!response?.ok) throw new Refusal('The temple could not be fetched. Check your connection.');
  const file: { readonly version: unknown; readonly game: unknown } = await response.json();
  return upgradeGame(file.game, file.version);
}
