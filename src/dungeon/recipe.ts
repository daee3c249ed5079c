import { getLevel, roomsOf, type Tables } from '../model/lookup.ts';
import type { Level } from '../model/records.ts';
import { DEFAULT_SETTINGS } from './presets.ts';
import { GENERATOR_VERSION, settingProblems, type DungeonSettings } from './settings.ts';

export interface Recipe {
  readonly seed: string;
  readonly settings: DungeonSettings;
}

type Stored = NonNullable<Level['generator']>;
type Flat = Stored['settings'];

/** What a generated Level remembers of how it came about. */
export type Origin = Omit<Stored, 'settings'> & Recipe;

export function flattenSettings(settings: DungeonSettings): Flat {
  return { ...settings, shapes: settings.shapes.join(','), patterns: settings.patterns.join(',') };
}

/** Reads what `flattenSettings` wrote, or its values as text. The result is not yet checked. */
export function unflattenSettings(flat: Flat): DungeonSettings {
  const read = ([name, fallback]: [string, unknown]) => {
    const value = flat[name];
    if (value === undefined) return [name, fallback];
    if (Array.isArray(fallback)) return [name, String(value).split(',').filter(Boolean)];
    if (typeof fallback === 'boolean') return [name, String(value) === 'true'];
    return [name, typeof fallback === 'number' ? Number(value) : String(value)];
  };
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(Object.entries(DEFAULT_SETTINGS).map(read)) };
}

export function countParts(game: Tables, level: Level): number {
  return roomsOf(game, level).filter((room) => room.kind !== 'area').length + level.marks.length;
}

export function storeOrigin(
  game: Tables,
  levelId: number,
  origin: Omit<Origin, 'version' | 'parts'>,
): Stored {
  const { seed, settings, depth, title, repeatable } = origin;
  const parts = countParts(game, getLevel(game, levelId));
  const flat = flattenSettings(settings);
  return { version: GENERATOR_VERSION, seed, settings: flat, depth, title, repeatable, parts };
}

/** Null for a Level that was never generated, or whose stored settings make no sense. */
export function originOf({ generator }: Level): Origin | null {
  if (!generator) return null;
  const settings = unflattenSettings(generator.settings);
  if (Object.keys(settingProblems(settings)).length > 0) return null;
  return { ...generator, settings };
}
