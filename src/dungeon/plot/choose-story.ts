import type { OwnEntries, Plot } from '../../model/plot.ts';
import { createRandom } from '../../model/random.ts';
import type { ThemeName } from '../settings.ts';
import { THEMES } from '../stock/themes.ts';
import { dealer } from './dealer.ts';
import { ownLines } from './own-entries.ts';
import { STORIES } from './stories.ts';
import type { Story } from './story.ts';
import { NAMES } from './tables.ts';

export interface ChosenStory {
  readonly story: Story;
  readonly hook: string;
  /** Writes names in place of `$villain` and the like. */
  readonly named: (text: string) => string;
}

const ROLE = /\$([a-z]+)/g;
const MAX_OWN_RUMOURS = 3;

/**
 * The number that a seed ends with counts through the theme's stories, then through their other
 * hooks, and through the names. So seeds in a row repeat nothing until they must.
 */
export function chooseStory(seed: string, theme: ThemeName): ChosenStory {
  const stem = seed.replace(/\d{1,9}$/, '');
  const turn = Number(seed.slice(stem.length));
  const random = createRandom(`${stem}/story`);
  const inTurn = <T>(table: readonly T[]) => random.shuffled(table)[turn % table.length]!;
  const tables = Object.entries({ ...NAMES, place: THEMES[theme].titles.places, site: [theme] });
  const names = new Map(tables.map(([role, table]) => [role, inTurn<string>(table)]));
  const stories = STORIES.filter(({ themes }) => themes.includes(theme));
  const story = inTurn(stories);
  const round = Math.floor(turn / stories.length) + stories.indexOf(story);
  return {
    story,
    hook: story.hooks[round % story.hooks.length]!,
    named: (text) =>
      text.includes('$')
        ? text.replaceAll(ROLE, (whole, role: string) => names.get(role) ?? whole)
        : text,
  };
}

const numbered = (lines: readonly string[]) =>
  lines.map((line, at) => `${at + 1}. ${line}`).join('\n');

/** The plot depends on no room, so that a link can tell whether it has been edited. */
export function plotOf(seed: string, theme: ThemeName, own: OwnEntries = {}): Plot {
  const { story, hook, named } = chooseStory(seed, theme);
  const random = createRandom(`${seed}/plot`);
  const deal = dealer(random);
  const ownWanderers = ownLines(own.wanderers);
  const locals = [1, 2].map(() => deal(THEMES[theme].creatures, ownWanderers));
  const rumours = [
    ...story.rumours.map((rumour, at) => `${rumour} (${at < 2 ? 'True' : 'False'}.)`),
    ...random.shuffled(ownLines(own.rumours)).slice(0, MAX_OWN_RUMOURS),
  ];
  return {
    seed,
    theme,
    title: named(story.title),
    hook: named(hook),
    villain: named(story.villain),
    goal: named(story.goal),
    rival: named(story.rival),
    twist: named(`${story.twist} The proof is in {secret}.`),
    rumours: named(numbered(random.shuffled(rumours))),
    wanderers: named(numbered([...story.minions, ...locals, story.omen])),
  };
}
