import { markedGame } from '../src/draw/fixtures/markers.ts';
import { nativeText } from '../src/formats/native/write.ts';
import { boxRegion } from '../src/grid/region.ts';
import { edit } from '../src/model/draft.ts';
import { addRoom } from '../src/model/edits/rooms.ts';
import { addTilex } from '../src/model/edits/tilexes.ts';
import { getLevel } from '../src/model/lookup.ts';
import { FLOOR, ROCK } from './support/colors.ts';
import { expect, test, type Editor, type Place } from './support/editor.ts';
import { start } from './support/files.ts';
import { fingersAndPen } from './support/touch.ts';

/** Counts React's commits, in the page and on the stage, through the hook of its developer tools. */
function countRenders(): void {
  const renders: number[] = [];
  const hook = {
    supportsFiber: true,
    inject: () => renders.push(0) - 1,
    onCommitFiberRoot: (renderer: number) => renders[renderer]++,
  };
  Object.assign(window, { renders, ['__REACT_DEVTOOLS_GLOBAL_HOOK__']: hook });
}

/** A room with a symbol of 4 × 2 cells in it, chosen with the Point tool. */
async function chooseSymbol(editor: Editor) {
  await editor.startEmpty();
  await editor.drag([3, 3], [24, 34]);
  await editor.tool('Symbol');
  await editor.drag([8, 8], [9, 11]);
  await editor.tool('Point');
  await editor.click([8, 9]);
}

/** The turn handle stands 26 pixels above a side, and the move handle as far below one. */
async function knob(editor: Editor, side: Place, direction: 1 | -1) {
  const { x, y } = await editor.pointOf(side);
  return { x, y: y + 26 * direction };
}

async function expectCells(editor: Editor, ...expected: number[]) {
  const fields = ['Row', 'Column', 'Height', 'Width'].map((name) => editor.field(name));
  const read = () => Promise.all(fields.map(async (field) => Number(await field.inputValue())));
  await expect.poll(read).toEqual(expected);
}

test('a pan moves the map, its outlines, markers and the minimap with no React render', async ({
  editor,
  page,
}) => {
  await page.addInitScript(countRenders);
  const renders = () => page.evaluate<number[]>('renders');
  await editor.startEmpty();
  await editor.drag([5, 5], [10, 12]);
  await editor.tool('Marker');
  await editor.drag([12, 5], [15, 9]);
  await expect.poll(() => editor.colorAt([13, 6], 1)).not.toBe('clear');
  await editor.row('Room 1').click();
  await editor.tool('Brush');
  await expect(editor.button('Saved')).toBeVisible();
  await editor.hover([20, 20]);
  const [, beforePress] = await renders();
  await page.mouse.down({ button: 'middle' });
  await editor.settled();
  const atPress = await renders();
  // The press takes the tool's preview away, which shows that the stage's renders are counted.
  expect(atPress[1]).toBeGreaterThan(beforePress);

  const { x, y } = await editor.pointOf([20, 20]);
  await page.mouse.move(x + 300, y + 200, { steps: 8 });
  await editor.expectColors([[7, 6], FLOOR], [[2, 2], ROCK]);
  expect(await editor.colorAt([7, 4.5], 1)).not.toBe('clear');
  expect(await editor.colorAt([13, 6], 1)).not.toBe('clear');
  await expect(page.locator('.minimap')).toBeVisible();
  expect(await renders()).toEqual(atPress);
});

test('a marker among hundreds is picked through a floor, and follows undo, hiding and the audience', async ({
  editor,
  page,
}) => {
  const game = edit(markedGame(300, 30), (draft) => {
    draft.levels.put({ ...getLevel(draft, 0), width: 44 });
    const cells = { row: 4, col: 36, height: 4, width: 4 };
    const item = { type: 'marker', shape: 'rectangle', className: 'lava', points: [] } as const;
    const { id } = addRoom(draft, 0, { kind: 'area', name: 'Zones' });
    addTilex(draft, id, { ...cells, item, color: '#ff0000' });
    addRoom(draft, 0, { floor: boxRegion(cells) });
  });
  const expectOver = (color: string) => expect.poll(() => editor.colorAt([5, 37], 1)).toBe(color);
  await start(editor, { 'zones.gridwright': nativeText(game) });
  await editor.ready();
  await expectOver('#ff0000');
  await editor.tool('Point');
  await editor.click([5, 37]);
  await page.keyboard.press('Delete');
  await expectOver('clear');
  await editor.button('Undo').click();
  await expectOver('#ff0000');
  await editor.row('Zones').getByLabel('Hide').click();
  await expectOver('clear');
  await editor.button('Undo').click();
  await expectOver('#ff0000');
  await editor.menu('View', 'Battle map view');
  await expectOver('clear');
});

test('handles resize, turn and move a symbol, one undo step each, and Escape cancels', async ({
  editor,
  page,
}) => {
  await chooseSymbol(editor);
  const first = await editor.picture();
  await editor.hover([9.5, 11.5]);
  await expect(editor.map).toHaveCSS('cursor', 'nwse-resize');
  await page.mouse.down();
  await editor.hover([14.5, 19.5]);
  await expect(page.locator('.status-measure')).toHaveText('12 × 7');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect(await editor.picture()).toBe(first);

  await editor.drag([9.5, 11.5], [11.5, 13.5]);
  await expectCells(editor, 8, 8, 4, 6);

  const turn = await knob(editor, [7.5, 10.5], -1);
  await page.mouse.move(turn.x, turn.y);
  await page.mouse.down();
  await editor.hover([9.55, 18]);
  await expect(page.locator('.status-measure')).toHaveText('90°');
  await page.mouse.up();
  await expectCells(editor, 7, 9, 6, 4);
  await page.keyboard.press('Control+z');

  const grip = await knob(editor, [11.5, 10.5], 1);
  const target = await knob(editor, [16.5, 20.5], 1);
  await page.mouse.move(grip.x, grip.y);
  await page.mouse.down();
  await page.mouse.move(target.x, target.y);
  await page.mouse.up();
  await expectCells(editor, 13, 18, 4, 6);
  for (let step = 0; step < 2; step++) await page.keyboard.press('Control+z');
  expect(await editor.picture()).toBe(first);
});

test('a group on the rail shows its last tool, and the keyboard reaches the others', async ({
  editor,
  page,
}) => {
  await editor.startEmpty();
  const rail = page.getByRole('toolbar', { name: 'Tools' });
  expect(await rail.getByRole('button').count()).toBeLessThanOrEqual(13);
  await page.keyboard.press('c');
  await expect(editor.button('Ellipse')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('b');
  await editor.button('Ellipse').focus();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('radio', { name: 'Rectangle' })).toBeFocused();
  await editor.expectAccessible('.tool-flyout');
  await page.keyboard.press('Enter');
  await expect(editor.button('Rectangle')).toHaveAttribute('aria-pressed', 'true');
  await expect(editor.button('Rectangle')).toBeFocused();
  await expect(page.locator('.tool-flyout')).toBeHidden();
});

test.describe('under a finger', () => {
  test.use({ hasTouch: true });

  test('a handle is taken from further off, and a long press opens the menu and draws nothing', async ({
    editor,
    page,
  }) => {
    await chooseSymbol(editor);
    const { touch } = await fingersAndPen(page);
    const [from, to] = [await editor.pointOf([9.5, 11.5]), await editor.pointOf([11.5, 13.5])];
    await touch('touchStart', { x: from.x + 12, y: from.y + 12 });
    await touch('touchMove', { x: to.x + 12, y: to.y + 12 });
    await touch('touchEnd');
    await expectCells(editor, 8, 8, 4, 6);

    await editor.tool('Brush');
    const menu = page.getByRole('menu', { name: 'Map' });
    await touch('touchStart', await editor.pointOf([27, 1]));
    await expect(menu).toBeVisible();
    await touch('touchEnd');
    await editor.expectColors([[27, 1], ROCK]);
    await expect(menu).toBeVisible();
    await page.keyboard.press('Escape');

    // A finger that has begun a stroke may rest.
    await touch('touchStart', await editor.pointOf([27, 1]));
    await touch('touchMove', await editor.pointOf([27, 9]));
    await page.waitForTimeout(800);
    await touch('touchEnd');
    await expect(menu).toBeHidden();
    await editor.expectColors([[27, 2], FLOOR]);
  });
});
