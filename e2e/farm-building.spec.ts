import { readFileSync } from 'node:fs';
import { expect, test, type Editor } from './support/editor.ts';
import { seenAt, startOn } from './support/farm.ts';

async function take(editor: Editor, search: string, name: string) {
  await editor.field('Search the catalogue').fill(search);
  await editor.button(name).click();
}

test('a player builds from the catalogue, reads the bill and exports a poster', async ({
  editor,
  page,
}) => {
  await startOn(editor, 'Standard Farm');
  await editor.panel('Build');
  await take(editor, 'fruit trees', 'Apple tree');
  await editor.drag([22, 10], [26, 17]);
  await take(editor, 'barn', 'Deluxe barn');
  await editor.click([34, 16]);
  await take(editor, 'fences', 'Wood fence');
  await editor.holding('Shift', () => editor.drag([40, 10], [44, 15]));
  expect([await seenAt(editor, [44, 12]), await seenAt(editor, [42, 12])]).toEqual([
    'fence',
    'soil',
  ]);
  await take(editor, 'bee', 'Bee house');
  await editor.drag([30, 40], [30, 51]);
  await take(editor, 'fall flower', 'Fairy rose');
  await editor.hover([33, 42]);
  await expect(page.getByText('in reach of 5 bee houses')).toBeVisible();
  await editor.click([33, 42]);
  await editor.tool('Point');
  const aboveHives = async () => [
    await editor.colorAt([29.4, 44], 1),
    await editor.colorAt([29.4, 46], 1),
  ];
  const [near, far] = await aboveHives();
  await editor.click([33, 42]);
  await editor.hover([50, 60]);
  expect(await aboveHives()).toEqual([expect.not.stringMatching(near), far]);

  await editor.panel('Report');
  const bill = page.getByRole('table', { name: 'Materials' });
  // Three tiers of barn and six saplings; then the barn's, the pen's and the hives' wood.
  await expect(bill.getByRole('row', { name: /^Gold/ })).toContainText('67,000');
  await expect(bill.getByRole('row', { name: /^Wood/ })).toContainText('1,866');

  await editor.panel('Build');
  await editor.field('Search the catalogue').fill('');
  await page.getByRole('radio', { name: 'Winter' }).check();
  await expect.poll(() => seenAt(editor, [42, 12])).not.toBe('soil');

  await editor.menu('File', 'Export');
  await expect(page.getByRole('img', { name: 'Preview' })).toBeVisible({ timeout: 60_000 });
  await page.getByRole('radio', { name: 'SVG' }).check();
  const downloading = page.waitForEvent('download');
  await page.getByRole('dialog').getByRole('button', { name: 'Export' }).click();
  const poster = readFileSync(await (await downloading).path(), 'utf8');
  const words = Array.from(poster.matchAll(/<text[^>]*>([^<]*)</g), ([, text]) => text.trim());
  expect(words.join('|')).toMatch(/^Fairy rose\|My farm\|Standard Farm in winter\|.*Apple tree\|6/);
});
