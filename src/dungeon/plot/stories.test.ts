import { expect, test } from 'vitest';
import { SYMBOL_GROUPS } from '../../draw/symbols/symbols.ts';
import { resolveSettings } from '../presets.ts';
import { THEME_NAMES } from '../settings.ts';
import { BYWAYS } from './byways.ts';
import { chooseStory } from './choose-story.ts';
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

test('a pasted list loses its bullets and die rolls, but not its counts', () => {
  const pasted =
    '1. An owl\r\n\r\n • A bat \n03–05\tA cat\n(4) A rat\n6-7 A gnat\n3 goblins\n1-4 orcs\nAn owl';
  expect(ownLines(pasted).join('|')).toBe('An owl|A bat|A cat|A rat|A gnat|3 goblins|1-4 orcs');
  expect(ownPurposes('Aviary\tCages: all empty.\nPrivy')).toMatchObject([
    { name: 'Aviary', descriptions: ['Cages: all empty.'] },
    { name: 'Privy', descriptions: [] },
  ]);
});
