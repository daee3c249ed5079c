import { readFileSync } from 'node:fs';
import { crop, object, save, terrain } from '../src/formats/stardew/fixtures/save.ts';
import { expect, test, type Editor } from './support/editor.ts';
import { answer, expectVerdict, place, seenAt, startOn } from './support/farm.ts';

const DIALOG = '[role="dialog"]';
const PANEL = '[role="tabpanel"][data-state="active"]';

/** A row of the report's table, as its current and its planned figure. */
async function expectCounts(editor: Editor, name: string, current: string, planned: string) {
  await editor.panel('Report');
  await expect(editor.page.getByRole('row', { name }).getByRole('cell')).toHaveText([
    current,
    planned,
  ]);
}

async function openSave(editor: Editor, name: string, content: string) {
  await editor.button('Choose farm').click();
  const choosing = editor.page.waitForEvent('filechooser');
  await editor.button('Open a save…').click();
  await (await choosing).setFiles({ name, mimeType: '', buffer: Buffer.from(content) });
}

test('a player says what they own, gets the best layout, undoes it, and finds it after a reload', async ({
  editor,
  page,
}) => {
  await editor.startWith('Plan a farm');
  await editor.type('Iridium', '6');
  await editor.type('Quality', '4');
  // The farm starts with twelve, and this is the one furthest from the house.
  const corner = [31, 52] as const;
  expect(await seenAt(editor, corner)).toBe('sprinkler');
  await place(editor, '175 watered; best possible, but for 1 under a scarecrow');
  await expect(answer(editor)).toContainText('Place 6 iridium sprinklers');
  await expect(answer(editor)).toContainText(/Craft \d scarecrows?/);
  expect(await seenAt(editor, corner)).not.toBe('sprinkler');
  const water = await editor.picture(1);
  await editor.expectAccessible();

  await page.keyboard.press('Control+z');
  expect(await seenAt(editor, corner)).toBe('sprinkler');
  await page.keyboard.press('Control+y');
  expect(await editor.picture(1)).toBe(water);
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await editor.ready();
  expect(await editor.picture(1)).toBe(water);
  await expect(editor.field('Quality')).toHaveValue('4');
  await expectCounts(editor, 'Watered, not guarded', '0', '0');
});

test('a sprinkler shows its reach under the pointer, and one click places or removes it', async ({
  editor,
  page,
}) => {
  await startOn(editor, 'Greenhouse');
  await editor.tool('Sprinkler');
  await editor.button('Quality + nozzle').click();
  await editor.hover([14, 8]);
  await expect(page.getByText('waters 24 more tiles')).toBeVisible();
  expect(await editor.colorAt([16, 10], 1)).not.toBe('clear');
  expect(await editor.colorAt([17, 10], 1)).toBe('clear');

  await editor.click([14, 8]);
  await editor.click([14, 12]);
  expect(await seenAt(editor, [14, 8])).toBe('nozzle');
  await expectCounts(editor, 'Watered twice', '0', '5');
  await editor.click([14, 8]);
  expect(await seenAt(editor, [14, 8])).not.toBe('nozzle');
  await expectCounts(editor, 'Tiles watered', '0', '24');
});

test('open-ground layouts give the published reports, and replace each other', async ({
  editor,
  page,
}) => {
  const report = editor.field('Sprinkler report');
  const published = (name: string) =>
    readFileSync(`src/farm/open-ground/fixtures/${name}.txt`, 'utf8');
  const lay = async (layout: string, count: string) => {
    await editor.field('Layout').selectOption(layout);
    await editor.type('Sprinklers', count);
    await editor.button('Place sprinklers').click();
  };
  await editor.startWith('Plan a farm');
  await lay('Spiral', '25');
  await expect(report).toHaveValue(published('spiral-25'));
  await expect(page.getByText('61 fences and a gate')).toBeVisible();
  expect(await seenAt(editor, [2, 2])).toBe('fence');
  expect(await seenAt(editor, [4, 15])).toBe('sprinkler');
  await lay('Line', '8');
  await expect(report).toHaveValue(published('line-8'));
  await lay('Compact', '25');
  await expect(page.getByText('Perimeter 60; the spiral’s is 66')).toBeVisible();
  await editor.expectAccessible(PANEL);
  await expect(editor.row('Open ground')).toHaveCount(1);
  await expect(editor.row('Standard Farm')).toHaveCount(1);

  await lay('Spiral', '2.5');
  await expect(page.getByRole('alert')).toHaveText('Enter a whole number from 1 to 100,000.');
  await expect(report).toHaveValue(/60 square perimeter/);
  await lay('Line', '1000');
  await expect(report).toHaveValue(/3002 x 5 squares/);
  await expect(page.getByText('too large for a level').first()).toBeVisible();
  await lay('Line', '600');
  await expect(report).toHaveValue(/1802 x 5 squares/);
  expect(await seenAt(editor, [4, 4])).toBe('sprinkler');
});

test('sprinklers follow a stroke, and a custom kind has the reach that was typed', async ({
  editor,
  page,
}) => {
  await startOn(editor, 'Bare soil, to paint by hand');
  await page.getByText('Nozzles and custom sprinklers').click();
  await page.getByLabel('A mod’s reach').fill('010\n010\n010');
  await editor.button('Add custom sprinkler').click();
  await editor.field('Layout').selectOption('Along a stroke');
  await editor.field('Kind').selectOption('Custom, 2 tiles');
  await editor.drag([5, 5], [14, 5]);
  await expect(editor.field('Sprinkler report')).toHaveValue(/^4 sprinklers\n8 watered squares/);
  expect(await seenAt(editor, [8, 5])).toBe('sprinkler');
});

test(
  'a proof closes the gap, and Stop keeps the best so far',
  { tag: '@long' },
  async ({ editor }) => {
    await startOn(editor, 'Greenhouse');
    await editor.type('Iridium', '0');
    await editor.type('Basic', '25');
    await place(editor, '89 watered; no layout can beat 90');
    await editor.button('Prove best').click();
    await expect(answer(editor)).toContainText('89 watered; best possible', { timeout: 60_000 });

    await editor.button('Choose farm').click();
    await editor.button('Meadowlands Farm').click();
    await editor.type('Basic', '400');
    await editor.button('Place sprinklers').click();
    await editor.button('Prove best').click({ timeout: 60_000 });
    await editor.button('Stop').click();
    await expect(editor.button('Prove best')).toBeVisible();
    await expect(answer(editor)).toContainText(/1,[45]\d\d watered; no layout can beat 1,5\d\d/);
    await expectCounts(editor, 'Sprinklers', '0', '400');
  },
);

test(
  'buildings move, ground is corrected, and what the game forbids is flagged and kept',
  { tag: '@long' },
  async ({ editor, page }) => {
    await startOn(editor, 'Standard Farm');
    await editor.drag([12, 27], [40, 12]);
    expect(await seenAt(editor, [12, 25])).toBe('soil');
    await editor.panel('Build');
    await editor.button('Junimo hut').click();
    await editor.click([53, 40]);
    await expect(editor.hint).toContainText('It is in the water.');
    await editor.button('Melon').click();
    await editor.drag([30, 30], [32, 33]);
    await editor.expectAccessible(PANEL);
    await editor.panel('Report');
    await expect(page.getByText('Not allowed in the game (1)')).toBeVisible();
    await expect(page.getByRole('row', { name: 'Melon' })).toContainText('12');
    await expect(page.getByRole('row', { name: 'Starfruit' })).toContainText('9');
    await expect(page.getByText('Move 1 greenhouse')).toBeVisible();
    await editor.expectAccessible(PANEL);

    await editor.tool('Paint ground');
    await editor.button('Soil').click();
    await editor.drag([52, 39], [52, 41], [53, 41], [53, 39]);
    await editor.panel('Report');
    await expect(page.getByText('Not allowed in the game')).toBeHidden();
  },
);

test('a selection is planned alone, round a kept sprinkler', async ({ editor }) => {
  await startOn(editor, 'Greenhouse');
  await editor.tool('Sprinkler');
  await editor.button('Iridium').click();
  await editor.click([12, 6]);
  await editor.tool('Select');
  await editor.drag([10, 4], [14, 13]);
  await place(editor, '48 watered; best possible');
  await expect(answer(editor)).toContainText('10 sprinklers are left in the inventory');
  expect(await seenAt(editor, [12, 11])).toBe('sprinkler');
});

test('a save opens on what helps, and its fix can be compared and taken into the game', async ({
  editor,
  page,
}) => {
  const kale = [20, 21, 23, 24].flatMap((x) => [30, 31, 32, 33, 34].map((y) => crop(x, y, 250)));
  const features = [...kale, terrain(22, 32, 'Grass')];
  const objects = [object(40, 40, { itemId: 645 })];
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.method()));
  await editor.startWith('Plan a farm');
  await openSave(editor, 'SaveGameInfo', '<Farmer><name>Player</name></Farmer>');
  await expect(page.getByText('Pick the larger file beside it').first()).toBeVisible();
  await page.keyboard.press('Escape');

  await openSave(editor, 'Secretname_123', save({ features, objects }));
  await expect(answer(editor)).toContainText(
    'Of 20 crops, 20 are watered by hand and 20 are open to crows',
  );
  await expect(answer(editor)).toContainText('Move 1 iridium sprinkler');
  await expect(editor.field('Iridium')).toHaveValue('1');
  await expect(page.getByText('Secretname')).toHaveCount(0);
  await expect(answer(editor)).toContainText('That takes 50 × wood, 1 × coal, 20 × fiber.');
  await editor.expectAccessible(PANEL);
  await editor.button('Plan this fix').click();
  await expect(answer(editor)).toContainText('20 crops watered; best possible');
  await expectCounts(editor, 'Crops watered by hand', '20', '0');
  expect(await seenAt(editor, [40, 40])).toBe('soil');
  const arrow = [36, 31] as const;
  expect(await editor.colorAt(arrow, 1)).toBe('#7c2fd6');
  await editor.button('Overlays').click();
  await editor.expectAccessible(DIALOG);
  await page.getByRole('checkbox', { name: 'Moved or new' }).uncheck();
  await page.keyboard.press('Escape');
  expect(await editor.colorAt(arrow, 1)).toBe('clear');
  await page.getByRole('radio', { name: 'Current' }).check();
  expect(await seenAt(editor, [40, 40], 1)).toBe('sprinkler');

  await editor.button('Sheet').click();
  const sheet = page
    .getByRole('dialog')
    .getByRole('img', { name: /Counted from the tile below the farmhouse steps/ });
  await expect(sheet).toHaveAccessibleName(
    /Clear: grass × 1\. 15 down: 42 left\..*23 down, 24 left → 15 down, 42 left/,
  );
  await editor.expectAccessible(DIALOG);
  const downloading = page.waitForEvent('download');
  await editor.button('Save picture').click();
  const picture = readFileSync(await (await downloading).path());
  expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 2400]);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.farm-print')).toBeVisible();
  await expect(editor.map).toBeHidden();
  expect(new Set(requests)).toEqual(new Set(['GET']));
});

test('a dense field is planned for after the harvest, and the greenhouse is one choice away', async ({
  editor,
}) => {
  const features = [30, 31, 32].flatMap((y) => [20, 21, 22].map((x) => crop(x, y, 250)));
  await editor.startWith('Plan a farm');
  await openSave(editor, 'Farm_1', save({ features, objects: [object(40, 40, { itemId: 621 })] }));
  await expect(answer(editor)).toContainText('Of 9 crops, 9 are watered by hand');
  await editor.button('Plan for after the harvest').click();
  await place(editor, '8 watered; best possible');
  await expect(answer(editor)).toContainText('Harvest or dig up 9 tiles of Kale');
  await editor.field('Planning').selectOption('Greenhouse');
  await editor.type('Iridium', '6');
  await place(editor, '116 watered; best possible');
});

test('an empty map is planned as bare soil', async ({ editor }) => {
  await editor.startEmpty();
  await editor.workspace('Farm');
  await editor.type('Quality', '4');
  await place(editor, '32 watered; best possible');
});

test('on hexes the toolbar explains, and offers a farm level', async ({ editor, page }) => {
  await editor.startEmpty();
  await editor.panel('Inspector');
  await page.getByText('Grid and scale').click();
  await page.getByRole('combobox', { name: 'Grid' }).selectOption({ index: 1 });
  await editor.workspace('Farm');
  await expect(page.getByText('Stardew Valley farms are square')).toBeVisible();
  await editor.button('Add a farm level').click();
  await expect(editor.button('Beach Farm')).toBeVisible();
  await editor.expectAccessible(DIALOG);
  await editor.button('Beach Farm').click();
  await editor.button('Place sprinklers').click();
  await expect(page.getByText('Say how many you own first').first()).toBeVisible();
});

test('sprinklers that the crops do not need are one click from watering more soil', async ({
  editor,
}) => {
  await editor.startWith('Plan a farm');
  const objects = [object(20, 31, { itemId: 621 })];
  await openSave(editor, 'Farm_1', save({ features: [crop(20, 30, 250)], objects }));
  await expect(answer(editor)).toContainText('Every crop is watered');
  await editor.type('Iridium', '2');
  await place(editor, '2 sprinklers are left in the inventory.');
  await editor.button('Water more soil with the spare ones').click();
  await expectVerdict(editor, '56 watered; best possible');
});
