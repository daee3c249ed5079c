/**
 * One adventure, ready to be laid on any map. `{prize}`, `{rival}`, `{secret}` and `{climax}` stand
 * for the rooms that play those parts. `$villain`, `$friend` and `$town` get a name when it is told.
 */
export interface Story {
  /** `$place` is a word for this kind of dungeon. */
  readonly title: string;
  readonly hooks: readonly string[];
  /** Who it is, and what they are after. */
  readonly villain: string;
  /** What the party has come for. */
  readonly goal: string;
  /** Someone else who is here, and can be talked to. */
  readonly rival: string;
  readonly twist: string;
  /** What the game master needs in each of the four rooms. */
  readonly scenes: Record<Part, string>;
  /** Each lies on the way to the room that it names. */
  readonly clues: Record<Exclude<Part, 'rival'>, string>;
  /** Two that are true, and then one that is not. */
  readonly rumours: readonly [string, string, string];
  /** The villain's creatures. */
  readonly minions: readonly string[];
}

export const PARTS = ['climax', 'prize', 'rival', 'secret'] as const;
export type Part = (typeof PARTS)[number];
