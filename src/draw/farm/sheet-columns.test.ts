import { expect, test } from 'vitest';
import { intoColumns } from './sheet-columns.ts';

const textsOf = (sections) => intoColumns(sections).map((lines) => lines.map(({ text }) => text));

test('every column starts with a heading, so that no list is read as another', () => {
  const sections = [
    { heading: 'Move', lines: ['a'] },
    { heading: 'Keep', lines: ['b', 'c', 'd', 'e', 'f', 'g', 'h'] },
  ];
  expect(textsOf(sections)).toEqual([
    ['Move', 'a', '', 'Keep', 'b'],
    ['Keep (more)', 'c', 'd', 'e', 'f'],
    ['Keep (more)', 'g', 'h'],
  ]);
});

test('a long row is wrapped after a comma, and stays in one column', () => {
  const row = '5 down: 10 left, 7 left, 4 left, 1 left, 2 right';
  expect(textsOf([{ heading: 'Keep', lines: [row] }])).toEqual([
    ['Keep', '5 down: 10 left, 7 left, 4 left, 1 left,', '   2 right'],
  ]);
});
