import { getLevel, getRoom, type Tables } from '../model/lookup.ts';
import type { Level } from '../model/records.ts';
import { settingProblems, SETTINGS, settingsFrom, type DungeonSettings } from './settings.ts';

export interface Recipe {
  readonly seed: string;
  readonly settings: DungeonSettings;
}

type Stored = NonNullable<Level['generator']>;
type Flat = Stored['settings'];

/** What a generated Level remembers of how it came about. */
export type Origin = Omit<Stored, 'settings'> & Recipe;

/** What release 1 did not have is left out where it can be, so the same dungeon is the same file. */
export function flattenSettings(all: DungeonSettings): Flat {
  const { numbering, generator, place, water, symmetry, ruin, ...settings } = all;
  return {
    ...settings,
    shapes: settings.shapes.join(','),
    patterns: settings.patterns.join(','),
    ...((generator > 1 || numbering !== SETTINGS.numbering.standard) && { numbering }),
    ...(generator > 1 && { generator, place, water, symmetry, ruin }),
  };
}

/** Reads what `flattenSettings` wrote, or its values as text. The result is not yet checked. */
export function unflattenSettings(flat: Flat): DungeonSettings {
  return settingsFrom((name) =>
    name in flat ? SETTINGS[name].fromText(String(flat[name])) : null,
  );
}

export function countParts(game: Tables, level: Level): number {
  let count = level.marks.length;
  for (const id of level.rooms) if (getRoom(game, id).kind !== 'area') count++;
  return count;
}

export function storeOrigin(
  game: Tables,
  levelId: number,
  origin: Omit<Origin, 'version' | 'parts'>,
): Stored {
  const { seed, settings, depth, title, repeatable, patched } = origin;
  const parts = countParts(game, getLevel(game, levelId));
  const flat = flattenSettings(settings);
  return {
    version: settings.generator,
    seed,
    settings: flat,
    depth,
    title,
    repeatable,
    patched,
    parts,
  };
}

/** Null for a Level that was never generated, or whose stored settings make no sense. */
export function originOf({ generator }: Level): Origin | null {
  if (!generator) return null;
  const settings = unflattenSettings(generator.settings);
  if (Object.keys(settingProblems(settings)).length > 0) return null;
  return { ...generator, settings };
}
