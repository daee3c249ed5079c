import type { ThemeName } from '../settings.ts';
import type { Purpose } from '../stock/theme.ts';

/** A room as a story needs it. */
export interface Scene extends Pick<Purpose, 'name' | 'furniture'> {
  /** Read aloud. It speaks only of the first furniture, which is all that a furnished room gains. */
  readonly sight: string;
  /** For the game master. */
  readonly notes: string;
}

/**
 * One adventure, ready to be laid on any map. `{prize}`, `{rival}`, `{secret}` and `{climax}` stand
 * for the rooms that play those parts. `$villain`, `$friend` and `$town` get a name when it is told,
 * `$site` is the theme's name, and `$place` is a grander word for it.
 */
export interface Story {
  readonly themes: readonly ThemeName[];
  readonly title: string;
  readonly hooks: readonly [string, string];
  /** Who it is, and what they are after. */
  readonly villain: string;
  /** What the party has come for. */
  readonly goal: string;
  /** Someone else who is here, and can be talked to. */
  readonly rival: string;
  readonly twist: string;
  readonly scenes: Record<Part, Scene>;
  /** Each lies on the way to the room that it names. */
  readonly clues: Record<Exclude<Part, 'rival'>, string>;
  /** Two that are true, and then one that is not. */
  readonly rumours: readonly [string, string, string];
  /** The villain's creatures. */
  readonly minions: readonly [string, string, string];
  /** Bars the way to the villain, and knows something of the twist. */
  readonly lieutenant: string;
  /** A sign that time is running out. */
  readonly omen: string;
}

export const PARTS = ['climax', 'prize', 'rival', 'secret'] as const;
export type Part = (typeof PARTS)[number];
