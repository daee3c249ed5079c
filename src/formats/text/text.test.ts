import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { edit } from '../../model/draft.ts';
import { createGame } from '../../model/edits/levels.ts';
import { addTilexes } from '../../model/edits/tilexes.ts';
import { createDoor } from '../../model/marks.ts';
import { allRecords } from '../../model/table.ts';
import { open, textOf, write } from '../fixtures/files.ts';
import { AWKWARD, twoRooms } from '../fixtures/games.ts';
import { summarise } from '../summary.ts';

const written = async (game, format: string) => textOf(Object.values(await write(game, format))[0]);
const converted = async (name: string, text: string, format: string) =>
  written((await open({ [name]: text })).game, format);

const anyGrid = (values: string[]) =>
  fc.integer({ min: 2, max: 7 }).chain((width) => {
    const row = fc.array(fc.constantFrom(...values), { minLength: width, maxLength: width });
    return fc.array(row, { minLength: 1, maxLength: 6 });
  });

describe('a text grid', () => {
  test('comes back sign for sign, also by way of CSV', async () => {
    const holds = async (rows: string[][]) => {
      const text = rows.map((row) => `${row.join('')}\n`).join('');
      expect(await converted('a.txt', text, 'text')).toBe(text);
      expect(await converted('a.csv', await converted('a.txt', text, 'csv'), 'text')).toBe(text);
    };
    const grids = fc.oneof(anyGrid('.,sqn~#'.split('')), anyGrid(['.', '#']));
    await fc.assert(fc.asyncProperty(grids, holds), { seed: 3, numRuns: 150 });
  });

  test.for([
    '#..\n..#\n',
    '011\n110\n',
    '0 1 1\n1 1 0\n',
    '0,1,1\n1,1,0\n',
    '0.0,1.0,1E+00\n1,1,0\n',
    '```csv\n0,1,1\n1,1,0\n```\n',
    '#,.,.\n.,.,#\n',
    '0;1;1;;\n1;1;0;;\n;;;;\n',
    'My cellar\n\n  #..  \n  ..#\n',
    '"#..";;\n"..#";;\n',
    'Cellar\nA,B,C\n0,1,1\n1,1,0\n',
  ])('%j is the same floor', async (text) => {
    expect(await converted('map', text, 'text')).toBe('#..\n..#\n');
    expect(summarise((await open({ map: text })).game).levels).toMatchObject([{ floorCells: 4 }]);
  });

  test.for([
    ['###\n#x#\n###\n', 'map.txt, line 2: "x" is none of the signs'],
    ['#x#\n###\n###\n', 'map.txt, line 1: "x" is none of the signs'],
    ['###\n\n##\n', 'map.txt, line 3: This row has 2 cells, and the first has 3.'],
    ['0,1,1\n0,1\n1,1,1\n', 'map.txt, line 2: This row has 2 cells, and others have 3.'],
  ])('%j is refused', async ([text, message]) => {
    await expect(open({ 'map.txt': text })).rejects.toThrow(message);
  });

  test('the sprinkler report gives its sprinklers, with or without its heading', async () => {
    const map = '\n ... ...\n .#. .#.\n ... ...\n\n';
    const heading = '2 sprinklers\n16 watered squares\nmap of sprinklers (3 by 3 blocks)\n';
    const levelOf = async (text: string) => summarise((await open({ text })).game).levels[0];
    expect(await levelOf(map)).toMatchObject({ rows: 3, cols: 6, items: { 'basic-sprinkler': 2 } });
    expect((await open({ a: heading.replace('16', '40') + map })).skipped[0]).toContain('iridium');
    expect(await levelOf(heading + map)).toMatchObject({ items: { 'quality-sprinkler': 2 } });
  });
});

describe('a spreadsheet', () => {
  const CLEAN = 'tree,tree,pond\r\n,pond,pond\r\ntree,,#ff0000\r\n';

  test('has a Tilex for each distinct value', async () => {
    expect(allRecords((await open({ 'a.csv': CLEAN })).game.tilexes)).toMatchObject([
      { name: 'tree', height: 3, width: 2 },
      { name: 'pond', height: 2, width: 2 },
      { name: '', color: '#ff0000', row: 2, col: 2 },
    ]);
  });

  test.for([
    CLEAN.replaceAll(',', ';'),
    CLEAN.replaceAll(',', '\t'),
    CLEAN.replaceAll(',', ' , '),
    CLEAN.replaceAll(/[\w#]+/g, ' "$&"'),
    `${CLEAN.replaceAll('\r', ',,\r')},,,,\r\n`,
    `sep=|\n${CLEAN.replaceAll(',', '|')}`,
    `Garden\n${CLEAN}`,
    `My own garden,,\n,,\n${CLEAN}`,
    `col1,col2,col3\n${CLEAN}`,
    ',A,B,C\n1,tree,tree,pond\n2,,pond,pond\n3,tree,,#ff0000\n',
  ])('reads the same as %j', async (text) => {
    expect(await converted('a.csv', text, 'csv')).toBe(CLEAN);
  });

  test('comes back value for value', async () => {
    const holds = async (rows: string[][]) => {
      const fields = [...rows, ...rows].map((row) =>
        row.map((value) => `"${value.replaceAll('"', '""')}"`),
      );
      const { game } = await open({ 'a.csv': fields.map((row) => row.join()).join('\n') });
      expect((await open({ 'a.csv': await written(game, 'csv') })).game).toEqual(game);
    };
    const values = ['7', '-2', 'é', 'a,b', 'c;d', 'two\nlines', '"', "'tis", AWKWARD];
    await fc.assert(fc.asyncProperty(anyGrid(values), holds), { seed: 4, numRuns: 100 });
  });

  test('is given no formula to run', async () => {
    const paints = ['=A1', '+1+1', '-A1', '@SUM'].map((name, col) => ({ name, col }));
    const game = edit(createGame('', { height: 1, width: 4 }), (draft) =>
      addTilexes(draft, 0, paints),
    );
    expect(await written(game, 'csv')).toBe("'=A1,'+1+1,'-A1,'@SUM\r\n");
  });
});

test('Markdown holds the room key, and users’ text stays text in it', async () => {
  const game = twoRooms(createDoor(), ['Hall', AWKWARD], 'Damp.\n# Cold\n1. Dark');
  const text = await written(game, 'markdown');
  expect(text).toContain('# Two rooms\n');
  expect(text).toContain('- **Notes:** Damp.  \n  \\# Cold  \n  1\\. Dark\n');
  expect(text).toContain(
    String.raw`## \=1+1 &lt;script&gt;alert("x")&lt;/script&gt; & \[a\](http\://b) ../\*\_\#`,
  );
});

test.for([',,#ff0000,', '#ff0000,,,', ',,grass,'])('the row %s is no title', async (first) => {
  const { game } = await open({ 'a.csv': `${first}\n#,#,#,#\n#,.,.,#\n#,#,#,#\n` });
  expect(summarise(game).levels[0].rows).toBe(4);
});

test.for([
  'G,G,G,G\nG,W,W,G\nG,G,G,G\nF,F,F,F\n',
  'wall,wall,wall\nDR,grass,DR\nwall,grass,wall\nwall,wall,wall\n',
])('a spreadsheet with a few of donjon’s codes stays one: %#', async (text) => {
  const { game, formats } = await open({ 'a.csv': text });
  expect([formats, summarise(game).levels[0].rows]).toEqual([['csv'], 4]);
});
