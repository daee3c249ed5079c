import { HEX } from '../src/grid/grid.ts';
import { expect, test } from './support/editor.ts';

test('the examples open from the first screen and from the File menu', async ({ editor, page }) => {
  await editor.startWith('A tomb in ink');
  await expect(page).toHaveTitle(/Tomb of the River King/);

  await editor.menu('File', 'Example: an inn');
  await expect(editor.row('Stable')).toBeVisible();

  await editor.menu('File', 'Example: a forest road at night');
  await expect(page).toHaveTitle(/Camp on the forest road/);
  await editor.settled();
  const redAt = async (place) => parseInt((await editor.colorAt(place)).slice(1, 3), 16);
  const [byTheFire, downTheRoad] = [await redAt([9, 10]), await redAt([17, 1])];
  expect(byTheFire).toBeGreaterThan(1.5 * downTheRoad);

  await editor.menu('File', 'Example: an overland hex map');
  await expect(page).toHaveTitle(/The Saltgate coast/);
  editor.grid = HEX;
  await editor.settled();
  await editor.tool('Ruler');
  await editor.hover([4, 4]);
  await page.mouse.down();
  await editor.hover([8, 8]);
  await expect(page.getByRole('contentinfo')).toContainText('6 cells, 36 miles');
});
