import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { roomKeyOf } from '../../dungeon/room-key.ts';
import { createGame } from '../../model/edits/levels.ts';
import { setMarks } from '../../model/edits/marks.ts';
import { edit } from '../../model/draft.ts';
import { resizeLevel } from '../../model/edits/resize.ts';
import { addTilexes } from '../../model/edits/tilexes.ts';
import { difference, exportOf, isInstalled, open, pixelsOf, write } from '../fixtures/files.ts';
import { AWKWARD, dungeon, twoRooms } from '../fixtures/games.ts';
import { TILE_MAPS } from '../fixtures/tiled-maps.ts';

const pdfOf = async (game, options = {}) => (await write(game, 'pdf', options))['map.pdf'];
const poppler = (program: string, input: Uint8Array, ...args: string[]) =>
  execFileSync(program, args, { input, maxBuffer: 2 ** 26 });
const pagesOf = (pdf: Uint8Array) =>
  String(poppler('pdftotext', pdf, '-raw', '-', '-'))
    .split('\f')
    .slice(0, -1);

/** A page at 100 dots to the inch, from where a sheet's map begins. */
const sheetPicture = (pdf: Uint8Array, page: number) =>
  pixelsOf(
    poppler('pdftoppm', pdf, ...`-png -r 100 -x 40 -y 45 -f ${page} -l ${page} -`.split(' ')),
  );

test('empty sheets are left out, and counted', async () => {
  const roomy = edit(twoRooms(), (draft) =>
    resizeLevel(draft, 0, { row: 0, col: 0, height: 20, width: 21 }),
  );
  const { pages } = await exportOf(roomy, 'pdf', { layout: 'inch', paper: 'letter' });
  expect(pages).toBe('2 pages of Letter: 1 sheet and a guide, with 8 left out as empty');
});

describe.skipIf(!isInstalled('pdftoppm'))('as Poppler reads it', () => {
  test('the map and its legend come first, and the key flows on over pages', async () => {
    const words = Array.from({ length: 1500 }, (_, at) => `word${at}`);
    const pdf = await pdfOf(twoRooms(undefined, undefined, words.join(' ')));
    const [first, ...key] = pagesOf(pdf);
    expect(first).toMatch(/Two rooms[^]*Hall[^]*Door/);
    expect(key.length).toBeGreaterThan(2);
    expect(key.join(' ').match(/word\d+/g)).toEqual([...words, ...words]);
    expect(String(poppler('pdfinfo', pdf, '-'))).toContain('(A4)');
  });

  test('no entry of a stocked dungeon is split between pages', async () => {
    const [, , ...later] = pagesOf(
      await pdfOf(dungeon({ rows: 70, cols: 70, look: 'plain' })),
    ).filter((page) => !/^Part \d/m.test(page));
    expect(later.length).toBeGreaterThan(2);
    for (const page of later) expect(page).toMatch(/^.+\n[A-Z]\d: /);
  });

  test('a large map is spread over pages, on which every room’s name can be read', async () => {
    const game = dungeon({ rows: 100, cols: 100, look: 'plain', stock: false, furniture: false });
    const pdf = await pdfOf(game, { grid: false });
    const parts = pagesOf(pdf).filter((page) => /^Part \d/m.test(page)).length;
    const boxes = String(
      poppler('pdftotext', pdf, '-bbox', '-f', '2', '-l', `${parts + 1}`, '-', '-'),
    );
    const readable = Array.from(boxes.matchAll(/yMin="(.+?)".*yMax="(.+?)">(.+)</g))
      .filter(([, top, bottom]) => Number(bottom) - Number(top) >= 6)
      .map(([, , , word]) => word);
    const names = roomKeyOf(game, 0).entries.map(({ name }) => name);
    expect(names.length).toBeGreaterThan(100);
    expect(names.filter((name) => !readable.includes(name))).toEqual([]);
    expect(
      pagesOf(await pdfOf(dungeon({ rows: 36, cols: 48, look: 'plain' }))).join(),
    ).not.toContain('Part 1');
  });

  test.for(['Crème “brûlée”', 'Łódź', 'Подвал', 'Θησαυρός', '地下室', ') Tj (\\', AWKWARD])(
    'the name %s can be found in it',
    async (name) => {
      const [first] = pagesOf(await pdfOf({ ...twoRooms(), name: name.slice(0, 30) }));
      expect(first).toContain(name.slice(0, 30));
    },
  );

  test('letters of other scripts are inked, each in its own shape', async () => {
    const heading = async (name: string) =>
      pixelsOf(
        poppler(
          'pdftoppm',
          await pdfOf({ ...twoRooms(), name }),
          ...'-png -r 144 -l 1 -x 80 -y 80 -W 60 -H 40 -'.split(' '),
        ),
      );
    const [none, first, second] = [await heading(''), await heading('ЖЖ'), await heading('ГГ')];
    expect(difference(first, none).mean).toBeGreaterThan(difference(second, none).mean * 1.3);
    expect(difference(second, none).mean).toBeGreaterThan(5);
  });

  test('a battle map is an inch per cell, and its sheets overlap', async () => {
    const game = dungeon({ rows: 20, cols: 14 });
    const pdf = await pdfOf(game, { layout: 'inch' });
    expect(
      pagesOf(pdf)
        .slice(1)
        .map((page) => /Sheet (.+) ·/.exec(page)?.[1]),
    ).toEqual(['1', '2, right of 1', '3, below 1', '4, right of 3, below 2']);
    expect(pagesOf(pdf).join('')).not.toContain('A0');
    for (const [page, col] of [
      [2, 0],
      [3, 7],
    ]) {
      const options = { cell: 100, view: 'battle', area: { row: 0, col, height: 10, width: 7 } };
      const expected = await pixelsOf((await write(game, 'png', options))['map.png']);
      expect(difference(expected, await sheetPicture(pdf, page)).mean).toBeLessThan(6);
    }
    const [left, right] = [await sheetPicture(pdf, 2), await sheetPicture(pdf, 3)];
    const column = (sheet, x: number) =>
      Array.from({ length: 900 }, (_, y) => sheet.at(x, y)[0] > 128);
    const differing = column(left, 715).filter((isPale, y) => isPale !== column(right, 15)[y]);
    expect(differing.length).toBeLessThan(20);
  });

  test('translucent colours stay so, however often they are used', async () => {
    const paints = [0, 2].map((col) => ({ col, row: 0, color: '#00000080' }));
    const game = edit(twoRooms(), (draft) => addTilexes(draft, 0, paints));
    const sheet = await sheetPicture(await pdfOf(game, { layout: 'inch', grid: false }), 2);
    for (const x of [20, 250]) expect(sheet.at(x, 20)[0]).toBeCloseTo(118, -1);
  });

  test('tiles are drawn the right way round', async () => {
    const { game } = await open(TILE_MAPS.flips);
    const options = { cell: 100, grid: false, area: { row: 1, col: 0, height: 2, width: 4 } };
    const expected = await pixelsOf((await write(game, 'png', options))['map.png']);
    const printed = await sheetPicture(await pdfOf(game, { ...options, layout: 'inch' }), 2);
    expect(difference(expected, printed).mean).toBeLessThan(12);
  });
});

test('a sheet with nothing but a wall on it is printed', async () => {
  const wall = { kind: 'wall', row: 3, col: 3, side: 0, room: null };
  const game = edit(createGame(), (draft) => setMarks(draft, 0, [wall]));
  expect((await exportOf(game, 'pdf', { layout: 'inch' })).pages).toContain('1 sheet and a guide');
});

test.skipIf(!isInstalled('pdftotext'))(
  'the key of a map with notes and no rooms is headed Notes',
  async () => {
    const item = { type: 'note', title: 'Old mill', text: 'It still turns.' };
    const game = edit(createGame('Vale'), (draft) =>
      addTilexes(draft, 0, [{ row: 1, col: 1, item }]),
    );
    const text = String(poppler('pdftotext', await pdfOf(game, { layout: 'key' }), '-', '-'));
    expect(text).toMatch(/Notes\s+0202: Old mill/);
    expect(text).not.toContain('Room key');
  },
);
