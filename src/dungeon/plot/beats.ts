import type { OwnEntries } from '../../model/plot.ts';
import type { Random } from '../../model/random.ts';
import type { Theme } from '../stock/theme.ts';
import type { Deal } from './dealer.ts';
import { asSentence, ownLines } from './own-entries.ts';
import type { Stop } from './stage.ts';
import type { Story } from './story.ts';
import { ADVANTAGES, FINDS, MONSTERS, PUZZLES, STRANGERS, TACTICS } from './tables.ts';

/** From the least to the most. */
export const DANGERS = ['Safe', 'Tense', 'Risky', 'Dangerous', 'Very dangerous', 'Deadly'] as const;

/** One thing that happens in a room. */
export interface Happening {
  readonly danger: (typeof DANGERS)[number];
  readonly plot?: string;
  readonly creatures?: string;
  readonly traps?: string;
  readonly treasure?: string;
}

export type Beat = 'fight' | 'meeting' | 'talk' | 'puzzle' | 'trap' | 'find';

/** What deals each beat, and a treasure, from the tables of a theme, a story and the user. */
export function beatTables(deal: Deal, theme: Theme, story: Story, own: OwnEntries = {}) {
  const from = (table: readonly string[], added?: string) => {
    const lines = ownLines(added);
    return () => deal(table, lines);
  };
  const treasure = from(theme.treasures, own.treasures);
  const trap = from(theme.traps, own.traps);
  const puzzle = from(PUZZLES, own.puzzles);
  const stranger = from(STRANGERS, own.people);
  const find = from(FINDS, own.finds);
  const minion = from(story.minions, own.creatures);
  const monster = from(MONSTERS, own.creatures);
  const fightsOn = new Map<number, number>();
  const foes = story.minions.length + ownLines(own.creatures).length;

  /** Each Level has the villain's creatures once, and they come back stronger below. */
  function fight({ depth }: Stop): Happening {
    const count = fightsOn.get(depth) ?? 0;
    fightsOn.set(depth, count + 1);
    const foe = asSentence(count < foes ? minion() : monster());
    return count < foes && depth > 0
      ? { creatures: `${foe} ${deal(ADVANTAGES)}`, danger: 'Very dangerous' }
      : { creatures: `${foe} ${deal(TACTICS)}`, danger: 'Dangerous' };
  }
  /** A trap that sends its victim back to the entrance does nothing there. */
  function trapIn({ before }: Stop): string {
    const line = trap();
    return !before && line.includes('entrance') ? trap() : line;
  }
  const beats: Record<Beat, (stop: Stop) => Happening> = {
    fight,
    meeting: () => ({ creatures: deal(theme.creatures), danger: 'Tense' }),
    talk: () => ({ plot: `Talk: ${stranger()}`, danger: 'Safe' }),
    puzzle: () => ({ plot: `Puzzle: ${puzzle()}`, treasure: treasure(), danger: 'Safe' }),
    trap: (stop) => ({ traps: trapIn(stop), danger: 'Risky' }),
    find: () => ({ plot: `Find: ${find()}`, danger: 'Safe' }),
  };
  return { ...beats, treasure };
}

export type BeatTables = ReturnType<typeof beatTables>;

/** The beats that even a small dungeon should have come first. */
const ROUND: readonly Beat[] = ['puzzle', 'trap', 'fight', 'find', 'talk', 'fight', 'meeting'];

/**
 * Gives each of the `free` rooms a beat that differs from those of the rooms that lead to and from
 * it. `beats` holds the ones that are settled, and gains the rest.
 */
export function pace(free: readonly Stop[], beats: Map<Stop | null, Beat>, random: Random): void {
  const next = new Map([...beats].map(([stop, beat]) => [stop?.before, beat]));
  const isWhole = free.length > 1;
  const waiting = random.shuffled(isWhole ? ROUND.slice(0, free.length) : ROUND);
  for (const stop of free) {
    const suits = (beat: Beat) => beat !== beats.get(stop.before) && beat !== next.get(stop);
    if (!waiting.some(suits)) waiting.push(...random.shuffled(ROUND));
    beats.set(stop, waiting.splice(waiting.findIndex(suits), 1)[0]!);
  }
}
