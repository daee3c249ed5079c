import type { OwnEntries, Plot } from '../../model/plot.ts';
import { createRandom } from '../../model/random.ts';
import { THEME_NAMES, type ThemeName } from '../settings.ts';
import { THEMES } from '../stock/themes.ts';
import { dealer } from './dealer.ts';
import { ownLines } from './own-entries.ts';
import { splitSeed } from './seed.ts';
import { STORIES } from './stories.ts';
import type { Story } from './story.ts';
import { NAMES } from './tables.ts';

export interface ChosenStory {
  readonly story: Story;
  readonly hook: string;
  /** Writes names in place of `$villain` and the like. */
  readonly named: (text: string) => string;
}

interface Turn extends ChosenStory {
  readonly turn: number;
  readonly theme: ThemeName;
}

const ROLE = /\$([a-z]+)/g;
const MAX_OWN_RUMOURS = 3;

/** This many seeds in a row have different hooks. */
const RUN = 20;
/** A theme comes back after this many turns, or sooner if no other has a new story to tell. */
const THEME_REST = 5;
/** Turns choose their themes in blocks of this many, so that none has to look far back. */
const BLOCK = 100;

/** What each turn tells in a theme: first all of its stories, and then their other hooks. */
function rota(stem: string, theme: ThemeName): (turn: number) => Turn {
  const random = createRandom(`${stem}/story`);
  const tables = Object.entries({ ...NAMES, place: THEMES[theme].titles.places, site: [theme] });
  const names = new Map(tables.map(([role, table]) => [role, random.shuffled<string>(table)]));
  const stories = STORIES.filter(({ themes }) => themes.includes(theme));
  const order = random.shuffled(stories);
  return (turn) => {
    const story = order[turn % order.length]!;
    const round = Math.floor(turn / order.length) + stories.indexOf(story);
    function nameOf(whole: string, role: string): string {
      const table = names.get(role);
      return table ? table[turn % table.length]! : whole;
    }
    return {
      turn,
      theme,
      story,
      hook: story.hooks[round % story.hooks.length]!,
      named: (text) => (text && text.includes('$') ? text.replaceAll(ROLE, nameOf) : text),
    };
  };
}

/**
 * The theme of a one-shot for which none was chosen. Themes share stories, so a turn takes one that
 * tells something else than the turns near it that choose before it, and in another kind of place.
 */
export function themeOfSeed(seed: string): ThemeName {
  const { stem, turn } = splitSeed(seed);
  const rotas = THEME_NAMES.map((theme) => rota(stem, theme));
  const settled = new Map<number, Turn>();
  function settle(at: number): Turn {
    if (!settled.has(at)) {
      const near = Array.from({ length: 2 * RUN - 1 }, (_, step) => at - RUN + 1 + step);
      const told = near.filter((other) => other >= 0 && other % BLOCK < at % BLOCK).map(settle);
      const restLeft = ({ theme }: Turn) =>
        told
          .filter((other) => other.theme === theme)
          .reduce((most, other) => Math.max(most, THEME_REST - Math.abs(at - other.turn)), 0);
      const offers = createRandom(`${stem}${at}/theme`)
        .shuffled(rotas)
        .map((tell) => tell(at))
        .toSorted((a, b) => restLeft(a) - restLeft(b));
      const newIn = (part: 'story' | 'hook') =>
        offers.find((offer) => told.every((other) => other[part] !== offer[part]));
      settled.set(at, newIn('story') ?? newIn('hook') ?? offers[0]!);
    }
    return settled.get(at)!;
  }
  return settle(turn).theme;
}

/**
 * The number that a seed ends with counts through the theme's stories and through the names. So
 * seeds in a row repeat nothing until they must.
 */
export function chooseStory(seed: string, theme: ThemeName): ChosenStory {
  const { stem, turn } = splitSeed(seed);
  return rota(stem, theme)(turn);
}

const numbered = (lines: readonly string[]) =>
  lines.map((line, at) => `${at + 1}. ${line}`).join('\n');

/** The plot depends on no room, so that a link can tell whether it has been edited. */
export function plotOf(seed: string, theme: ThemeName, own: OwnEntries = {}): Plot {
  const { story, hook, named } = chooseStory(seed, theme);
  const random = createRandom(`${seed}/plot`);
  const deal = dealer(random, seed);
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
