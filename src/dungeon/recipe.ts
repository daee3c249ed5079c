import { getLevel, roomsOf, type Tables } from '../model/lookup.ts';
import type { Level } from '../model/records.ts';
import { DEFAULT_SETTINGS } from './presets.ts';
import { GENERATOR_VERSION, settingProblems, type DungeonSettings } from './settings.ts';

export interface Recipe {
  readonly seed: string;
  readonly settings: DungeonSettings;
}

/** What a generated Level remembers of how it came about. */
export interface Origin extends Recipe {
  readonly version: number;
  /** The Level's place in its dungeon, from 0. */
  readonly depth: number;
  /** The name that the generator gave the game, if any. */
  readonly title: string;
  /** False where hand-made Rooms, a selection or a reroll had a say in the result. */
  readonly repeatable: boolean;
  /** The Rooms and marks that the Level was left with, by which a later deletion shows. */
  readonly parts: number;
}

type Stored = NonNullable<Level['generator']>;
type Flat = Stored['settings'];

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
  const flat = { ...flattenSettings(settings), depth, title, repeatable, parts };
  return { version: GENERATOR_VERSION, seed, settings: flat };
}

/** Null for a Level that was never generated, or whose stored settings make no sense. */
export function originOf({ generator }: Level): Origin | null {
  if (!generator) return null;
  const settings = unflattenSettings(generator.settings);
  if (Object.keys(settingProblems(settings)).length > 0) return null;
  const { depth, title, repeatable, parts } = generator.settings;
  return {
    version: generator.version,
    seed: generator.seed,
    settings,
    depth: Number.isInteger(depth) ? Math.max(0, Number(depth)) : 0,
    title: String(title ?? ''),
    repeatable: repeatable === true,
    parts: Number(parts),
  };
}
