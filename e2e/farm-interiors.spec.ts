import { modMap } from '../src/formats/stardew/fixtures/mod.ts';
import { building, crop, object, save } from '../src/formats/stardew/fixtures/save.ts';
import { expect, test, type Editor, type Place } from './support/editor.ts';
import { fingersAndPen } from './support/touch.ts';

const region = ({ page }: Editor, name: string) => page.getByRole('region', { name, exact: true });

async function choose(editor: Editor, button: string, name: string, content: string) {
  const choosing = editor.page.waitForEvent('filechooser');
  await editor.button(button).click();
  await (await choosing).setFiles({ name, mimeType: '', buffer: Buffer.from(content) });
}

test('a save is laid on a mod’s map, and its shed is entered, upgraded and filled', async ({
  editor,
  page,
}) => {
  await editor.startWith('Plan a farm');
  await editor.button('Choose farm').click();
  await choose(editor, 'Open a save…', 'Lake.tmx', modMap(Array(40).fill(`${'.'.repeat(80)}~~~`)));
  await editor.button('Open it by itself').click();
  const chest = object(1, 4, { itemId: 130, bigCraftable: true }, 'Chest');
  const content = save({ whichFarm: 'Lake', buildings: [building('Shed', 40, 20, 7, 3, [chest])] });
  await choose(editor, 'Lay a save on this map…', 'Farm_1', content);
  await editor.button('Lay the farm on the map').click();
  await expect(editor.button('Inside: Shed')).toBeVisible();
  expect(await editor.colorAt([30, 81])).not.toBe(await editor.colorAt([30, 70]));

  const shed = await editor.pointOf([21, 43]);
  await page.mouse.dblclick(shed.x, shed.y);
  await expect(region(editor, 'Answer')).toContainText('Chest × 1');
  await editor.field('Building').selectOption('Big shed');
  await editor.button('Fill with machines').click();
  await expect(region(editor, 'Answer')).toContainText('Placed 136 machines');
  await expect(region(editor, 'Answer')).toContainText('Craft 136 kegs');
  await editor.expectAccessible();
  await page.keyboard.press('Control+z');
  await expect(region(editor, 'Answer')).not.toContainText('Keg');
  await editor.button('Back to the farm').click();
  await expect(editor.button('Inside: Big Shed')).toBeVisible();
  await page.keyboard.press('Control+y');
  await editor.button('Back to the farm').click();
  await editor.panel('Report');
  await expect(page.getByRole('row', { name: 'Oak resin' })).toContainText('136');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  async function tileSize(editor: Editor) {
    return (await editor.pointOf([0, 1])).x - (await editor.pointOf([0, 0])).x;
  }

  test('the plan comes into view, and its steps are ticked off on the map', async ({
    editor,
    page,
  }) => {
    await editor.startWith('Plan a farm');
    await expect(editor.button('Side panel')).toBeInViewport({ ratio: 1 });
    await editor.field('Iridium').tap();
    await page.keyboard.type('6');
    await expect(editor.field('Iridium')).toHaveValue('6');
    const before = await tileSize(editor);
    await editor.button('Place sprinklers').tap();
    await expect(region(editor, 'Result')).toContainText('watered; best possible');
    await editor.button('Steps').tap();
    expect(await tileSize(editor)).toBeGreaterThan(3 * before);

    const rows = region(editor, 'Place: iridium sprinkler × 6');
    await expect(rows).toBeVisible();
    await editor.expectAccessible('[role="dialog"]');
    await rows.getByRole('button').first().tap();
    const first = await region(editor, 'Step').innerText();
    await editor.button('Done, next').tap();
    await expect(region(editor, 'Step')).not.toHaveText(first, { useInnerText: true });
    await expect(page.getByText('Saved', { exact: true })).toBeAttached();
    await page.reload();
    await editor.ready();
    await editor.button('Steps').tap();
    await expect(rows.getByRole('checkbox').first()).toBeChecked();
    await expect(rows.getByRole('checkbox').last()).not.toBeChecked();
  });

  test('a save’s dry crops are told over the map, and so is their fix', async ({ editor }) => {
    await editor.startWith('Plan a farm');
    await editor.button('Choose farm').tap();
    await choose(editor, 'Open a save…', 'Farm_1', save({ features: [crop(40, 30, 24)] }));
    await expect(region(editor, 'Result')).toContainText('1 is watered by hand');
    await editor.button('Fix…').tap();
    await editor.button('Plan this fix').tap();
    await editor.button('Steps').tap();
    await expect(region(editor, 'Craft')).toContainText('sprinkler');
  });

  test('one finger pans, unless a tap has picked a thing up', async ({ editor, page }) => {
    await editor.startWith('Plan a farm');
    const { touch } = await fingersAndPen(page);
    async function slide(from: Place, to: Place) {
      const [start, end] = [await editor.pointOf(from), await editor.pointOf(to)];
      await touch('touchStart', start);
      await touch('touchMove', end);
      await touch('touchEnd');
      await editor.settled();
      return (await editor.pointOf(from)).y - start.y;
    }
    expect(await slide([13, 28], [33, 28])).toBeCloseTo(20 * (await tileSize(editor)), 0);
    await expect(editor.button('Undo')).toBeDisabled();

    const greenhouse = await editor.pointOf([13, 28]);
    await page.touchscreen.tap(greenhouse.x, greenhouse.y);
    await expect(editor.button('Plan inside')).toBeVisible();
    const soil = await editor.colorAt([33, 28]);
    expect(await slide([13, 28], [33, 28])).toBe(0);
    expect(await editor.colorAt([33, 28])).not.toBe(soil);
  });
});
