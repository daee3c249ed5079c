import { upgradeGame } from '../../../model/migrations.ts';
import type { Game } from '../../../model/records.ts';
import { Refusal } from '../../../model/refusal.ts';

/** Each is drawn by the script of its name in `scripts/`, and fetched only when it is wanted. */
export const EXAMPLE_NAMES = ['tomb', 'inn', 'road', 'overland'] as const;

export type ExampleName = (typeof EXAMPLE_NAMES)[number];

export const EXAMPLES: Readonly<Record<ExampleName, string>> = {
  tomb: 'a tomb in ink',
  inn: 'an inn',
  road: 'a forest road at night',
  overland: 'an overland hex map',
};

export async function loadExample(name: ExampleName): Promise<Game> {
  const response = await fetch(new URL(`./${name}.gridwright`, import.meta.url)).catch(() => null);
  if (!response?.ok) throw new Refusal('The example could not be fetched. Check your connection.');
  const file: { readonly version: unknown; readonly game: unknown } = await response.json();
  return upgradeGame(file.game, file.version);
}
