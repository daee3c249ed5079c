import { describe, expect, test } from 'vitest';
import { SYMBOL_GROUPS } from '../../draw/symbols/symbols.ts';
import { allRecords } from '../../model/table.ts';
import { createDungeon } from '../generate.ts';
import { resolveSettings } from '../presets.ts';
import { THEME_NAMES } from '../settings.ts';
import { BYWAYS } from './byways.ts';
import { chooseStory, themeOfSeed } from './choose-story.ts';
import { ownLines, ownPurposes } from './own-entries.ts';
import { STORIES } from './stories.ts';

const twenty = (first: number, stem = '') =>
  Array.from({ length: 20 }, (_, at) => `${stem}${first + at}`);

test('all that a story sets out has a symbol', () => {
  const drawn = Object.values(SYMBOL_GROUPS).flatMap(Object.keys);
  const settings = [...STORIES.flatMap(({ scenes }) => Object.values(scenes)), ...BYWAYS];
  const used = settings.flatMap(({ furniture }) => Object.keys(furniture));
  expect(used.filter((symbol) => !drawn.includes(symbol))).toEqual([]);
});

test.each(STORIES.map((story) => [story.title, story]))('%s holds together', (_, story) => {
  const { hooks, goal, rival, clues, scenes, title } = story;
  for (const [part, clue] of Object.entries(clues)) expect(clue).toContain(`{${part}}`);
  expect([goal.includes('{prize}'), rival.includes('{rival}')]).toEqual([true, true]);
  expect(story.villain).toContain('$villain');
  const known = /\$(villain|friend|town|site|place)\b|\{(climax|prize|rival|secret)\}/g;
  expect(JSON.stringify(story).replaceAll(known, '')).not.toMatch(/\$|\{[a-z]/);
  // Players hear these, and whoever a hook names has to be in the dungeon.
  const sights = Object.values(scenes).map(({ sight }) => sight);
  expect([title, ...hooks, ...sights].join(' ')).not.toContain('{');
  expect(sights.join(' ')).not.toContain('$');
  const inRooms = Object.values(scenes)
    .map(({ notes }) => notes)
    .join(' ');
  const people = hooks.join(' ').match(/\$(villain|friend)/g) ?? [];
  expect(people.filter((name) => !inRooms.includes(name))).toEqual([]);
});

const PRONOUN = /^(he|she|it|they|his|her|its|their)$/;
const wordsOf = (text) => text.toLowerCase().match(/[a-z’]+/g);
const runsOf = (words, length) =>
  words.slice(length - 1).map((_, at) => words.slice(at, at + length).join(' '));
/** Roughly: short words are dropped, and the others lose their endings. */
const stemsOf = (text) =>
  wordsOf(text.replaceAll(/\$\w+/g, 'a'))
    .filter((word) => word.length > 3)
    .map((word) => word.slice(0, 4));

describe.each(STORIES.map((story) => [story.title, story]))('%s', (_, story) => {
  const { hooks, goal, rival, twist, lieutenant, omen, minions, rumours, clues, scenes } = story;

  test('a line that is read by itself says whom it speaks of', () => {
    const lines = [goal, rival, twist, lieutenant, omen, ...minions, ...rumours];
    const opensWithPronoun = (line) => PRONOUN.test(wordsOf(line)[0]);
    expect([...lines, ...Object.values(clues)].filter(opensWithPronoun)).toEqual([]);
  });

  test('no scene’s notes repeat what is read aloud', () => {
    const repeats = ({ sight, notes }) => {
      const heard = runsOf(wordsOf(sight), 4);
      if (runsOf(wordsOf(notes), 4).some((run) => heard.includes(run))) return true;
      const opening = stemsOf(notes.split('. ')[0]);
      const known = opening.filter((stem) => stemsOf(sight).includes(stem));
      return known.length > 1 && known.length >= opening.length / 2;
    };
    expect(Object.values(scenes).filter(repeats)).toEqual([]);
  });

  test('whichever the hook, the summary introduces whoever is met in a room', () => {
    const strangers = hooks.flatMap((hook) =>
      Object.entries(scenes).filter(([part, { notes }]) => {
        const summary = [hook, goal, twist, part === 'rival' ? rival : ''].join(' ');
        return notes.includes('$friend') && !summary.includes('$friend');
      }),
    );
    expect(strangers).toEqual([]);
  });
});

test.each(THEME_NAMES)('twenty seeds in a row give a %s twenty hooks, names apart', (theme) => {
  for (const seeds of [twenty(1), twenty(734_990), twenty(5, 'goblin ')]) {
    const chosen = seeds.map((seed) => chooseStory(seed, theme));
    expect(new Set(chosen.map(({ hook }) => hook)).size).toBe(20);
    expect(new Set(chosen.slice(0, 12).map(({ story }) => story)).size).toBe(12);
  }
});

test('twenty one-shots in a row have twenty hooks, names apart, and several themes', () => {
  for (const seeds of [twenty(1), twenty(90), twenty(734_990), twenty(5, 'goblin ')]) {
    const themes = seeds.map((seed) => resolveSettings({ preset: 'one-shot', seed }).theme);
    expect(new Set(seeds.map((seed, at) => chooseStory(seed, themes[at]).hook)).size).toBe(20);
    expect(new Set(themes).size).toBeGreaterThan(4);
  }
});

test('no kind of place takes more than three of ten one-shots in a row', () => {
  const themes = Array.from({ length: 400 }, (_, at) => themeOfSeed(String(734_950 + at)));
  const mostIn = (run) => Math.max(...THEME_NAMES.map((a) => run.filter((b) => a === b).length));
  expect(Math.max(...themes.map((_, at) => mostIn(themes.slice(at, at + 10))))).toBeLessThan(4);
});

test('twenty one-shots in a row repeat no puzzle, stranger or find', () => {
  const lines = twenty(301).flatMap((seed) =>
    allRecords(createDungeon({ preset: 'one-shot', seed }).rooms).flatMap(
      ({ key }) => key?.plot?.match(/^(Puzzle|Talk|Find): .{20}/gm) ?? [],
    ),
  );
  expect(lines.length).toBeGreaterThan(10);
  expect(lines.filter((line, at) => lines.indexOf(line) < at)).toEqual([]);
});

test('a pasted list loses its bullets and die rolls, but not its counts', () => {
  const pasted =
    '1. An owl\r\n\r\n • A bat \n03–05\tA cat\n(4) A rat\n6-7 A gnat\n3 goblins\n1-4 orcs\nAn owl';
  expect(ownLines(pasted).join('|')).toBe('An owl|A bat|A cat|A rat|A gnat|3 goblins|1-4 orcs');
  expect(ownPurposes('Aviary\tCages: all empty.\nPrivy')).toMatchObject([
    { name: 'Aviary', descriptions: ['Cages: all empty.'] },
    { name: 'Privy', descriptions: [] },
  ]);
});
