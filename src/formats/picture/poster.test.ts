import { expect, test } from 'vitest';
import { placePlotNames } from '../../draw/farm/poster/plot-names.ts';
import { entryById } from '../../farm/catalogue/catalogue.ts';
import { crop, onField, soil, sprinkler } from '../../farm/fixtures/farms.ts';
import { Survey } from '../../farm/survey.ts';
import { intersectRects } from '../../grid/rect.ts';
import { boxRegion } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { createGame } from '../../model/edits/levels.ts';
import { updateRoom } from '../../model/edits/rooms.ts';
import { createRandom } from '../../model/random.ts';
import { exportFormat } from '../export-formats.ts';
import { writeGame } from '../write.ts';

const box = (row, col, height, width) => boxRegion({ row, col, height, width });
const keg = (row, col) => ({ item: entryById('keg').item, row, col });
const FARM = onField(soil(12, 20), {}, [
  crop('Melon', box(1, 1, 4, 5)),
  crop('<Mine> & yours', box(7, 12, 3, 6)),
  sprinkler('quality', 8, 3),
  keg(0, 10),
  keg(0, 18),
  keg(9, 17),
]);

/** The poster's words in the order in which they are drawn, with a bar between any two. */
async function wordsOn(game, options = {}, format = 'svg') {
  const chosen = { layout: 'poster', ...options };
  const { files } = await writeGame(game, exportFormat(format), chosen, {});
  const texts = new TextDecoder().decode(files[0].bytes).matchAll(/<text[^>]*>([^<]*)</g);
  return Array.from(texts, ([, text]) => text.trim()).join('|');
}

test('a poster names each plot, and counts all that stands', async () => {
  const own = '&lt;Mine&gt; &amp; yours';
  expect(await wordsOn(FARM)).toMatch(new RegExp(`^Melon\\|${own}\\|Field\\|`));
  expect(await wordsOn(FARM)).toContain(
    `Watered, to plant|8|Quality sprinkler|1|Melon|20|${own}|17|Keg|3`,
  );
  expect(await wordsOn(FARM, { layout: 'key' })).toBe('');
});

test('a poster tells of nothing that is hidden or outside the selection', async () => {
  const area = { row: 0, col: 0, height: 3, width: 12 };
  expect(await wordsOn(FARM, { area })).toMatch(/pring\|Melon\|10\|Keg\|1$/);
  const { room } = new Survey(FARM, 0).pieces.find(({ item }) => item.type === 'plot');
  const hidden = edit(FARM, (draft) => updateRoom(draft, room, { hidden: true }));
  expect(await wordsOn(hidden)).not.toContain('Melon');
});

test('only a picture of a farm can be a poster', async () => {
  await expect(wordsOn(FARM, {}, 'pdf')).rejects.toThrow('PDF has no poster layout');
  await expect(wordsOn(createGame('Keep', { height: 4, width: 4 }))).rejects.toThrow(
    'is for farms',
  );
});

test.each([1, 2, 3])('names stay on the map and off each other (%i)', (seed) => {
  const random = createRandom(seed);
  const crops = ['Kale', 'Sweet gem berry', 'Hops', 'Fairy rose', 'Yam', 'Ancient fruit'];
  const side = () => random.integer(1, 5);
  const plots = crops.map((name, at) =>
    crop(name, box(5 * (at % 2), 5 * (at >> 1), side(), side())),
  );
  const area = { row: 0, col: 0, height: 10, width: 15 };
  const names = placePlotNames(new Survey(onField(soil(10, 15), {}, plots), 0), area, 0.7);
  expect(new Set(names.map(({ text }) => text))).toEqual(new Set(crops));
  for (const name of names) {
    expect(names.filter((other) => intersectRects(name, other))).toEqual([name]);
    const { x, y, width, height } = name;
    expect(Math.min(x, y, 15 - x - width, 10 - y - height)).toBeGreaterThan(-1e-9);
  }
});
