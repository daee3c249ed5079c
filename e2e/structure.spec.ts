import { FLOOR, INK, ROCK, WATER } from './support/colors.ts';
import { expect, test } from './support/editor.ts';

test.beforeEach(async ({ editor }) => {
  await editor.startEmpty();
  await editor.drag([3, 3], [9, 12]);
});

test('rooms are added, renamed, reordered, hidden, locked and deleted in the tree', async ({
  editor,
  page,
}) => {
  await editor.drag([12, 15], [7, 10]);
  await editor.row('Room 2').dblclick();
  await editor.type('New name', 'Bed <b>room</b>');
  const bedroom = editor.row('Bed <b>room</b>');
  await editor.type('Floor colour', WATER);
  expect(await editor.colorAt([8, 11])).toBe(WATER);

  await bedroom.dragTo(editor.row('Room 1'));
  expect(await editor.colorAt([8, 11])).toBe(FLOOR);
  await editor.button('Move up').click();
  expect(await editor.colorAt([8, 11])).toBe(WATER);

  await bedroom.getByLabel('Hide').click();
  expect(await editor.colorAt([11, 14])).toBe(ROCK);
  await bedroom.getByLabel('Show').click();
  await bedroom.getByLabel('Lock').click();
  await editor.drag([11, 14], [20, 20]);
  await expect(editor.hint).toContainText('is locked');
  await bedroom.getByLabel('Unlock').click();

  await editor.field('Opacity').fill('0');
  expect(await editor.colorAt([8, 11])).toBe(FLOOR);
  await bedroom.click();
  await page.keyboard.press('Delete');
  await expect(bedroom).toHaveCount(0);

  await editor.button('Add').click();
  await page.getByRole('menuitem', { name: 'Add room' }).click();
  await expect(editor.row('Room 2')).toBeVisible();
  await editor.field('Search the tree').fill('room 1');
  await expect(page.getByRole('treeitem')).toHaveText([/Level 1/, /Room 1/]);
});

test('a Tilex is found from the map, and its fields change the map', async ({ editor, page }) => {
  await editor.tool('Brush');
  for (const [index, name] of ['Lava', 'Gold', 'Teal', 'Water'].entries()) {
    await editor.button(name).click();
    await editor.click([4, 4 + index]);
  }
  await editor.row('Room 1').click();
  await page.keyboard.press('ArrowRight');
  await expect(editor.row('4 paints')).toHaveAttribute('aria-expanded', 'false');

  await editor.tool('Point');
  await editor.click([4, 7]);
  await expect(editor.row('Water')).toHaveAttribute('aria-selected', 'true');
  await editor.type('Row', '20');
  expect([await editor.colorAt([4, 7]), await editor.colorAt([20, 7])]).toEqual([FLOOR, WATER]);
  await editor.type('Column', '99');
  await expect(page.getByRole('alert')).toHaveText('Enter a whole number from 0 to 39.');

  await page.getByText(/^Pattern no/).click();
  await editor.field('Ones and zeroes').fill('101');
  await editor.field('Ones and zeroes').blur();
  expect([await editor.colorAt([20, 8]), await editor.colorAt([20, 9])]).toEqual([ROCK, WATER]);
  await editor.expectAccessible();
});

test('a level is resized from any side, with a warning before it crops', async ({
  editor,
  page,
}) => {
  await editor.menu('Level', 'Resize level…');
  await editor.field('Left').fill('-5');
  await expect(page.getByRole('alert')).toHaveText('This crops 1 floor or paint.');
  await editor.expectAccessible('.dialog');
  await editor.field('Left').fill('10');
  await editor.button('Resize').click();
  expect([await editor.colorAt([4, 4]), await editor.colorAt([4, 14])]).toEqual([ROCK, FLOOR]);

  await editor.row('Level 1').click();
  await editor.type('Rows', '5');
  await page
    .getByRole('dialog', { name: 'Crop the level?' })
    .getByRole('button', { name: 'Cancel' })
    .click();
  await expect(editor.field('Rows')).toHaveValue('30');
});

test('another level shows this one as a ghost, and undo goes back to where it happened', async ({
  editor,
  page,
}) => {
  await editor.menu('Level', 'Add level');
  expect(await editor.colorAt([4, 12.48])).toBe(ROCK);
  await editor.menu('View', 'Ghost of the level above');
  expect(await editor.colorAt([4, 12.5])).toMatch(/^#b/);
  await editor.drag([20, 20], [22, 22]);
  await page.keyboard.press('PageUp');
  await editor.button('Undo').click();
  await expect(editor.row('Level 2')).toHaveAttribute('aria-expanded', 'true');
});

test('walls, openings, doors, markers and the ruler', async ({ editor, page }) => {
  await editor.tool('Wall');
  await editor.drag([2.55, 5.5], [9.45, 5.5]);
  expect(await editor.colorAt([8, 5.5])).toBe(INK);
  await page.keyboard.down('Alt');
  await editor.click([8, 5.46]);
  await page.keyboard.up('Alt');
  expect([await editor.colorAt([7, 5.5]), await editor.colorAt([8, 5.48])]).toEqual([INK, FLOOR]);
  await page.getByRole('radio', { name: 'Opening' }).click();
  await editor.click([5, 12.46]);
  expect(await editor.colorAt([5, 12.48])).toBe(FLOOR);

  await editor.tool('Door');
  await editor.click([4, 5.46]);
  expect(await editor.colorAt([4.2, 5.5])).toBe(FLOOR);
  const unlocked = await editor.picture();
  await editor.field('Locked').check();
  await editor.field('Material').fill('iron');
  await expect(page.getByText('Closed locked iron door')).toBeVisible();
  expect(await editor.picture()).not.toBe(unlocked);
  await editor.expectAccessible();

  await editor.tool('Marker');
  await editor.drag([15, 15], [17, 20]);
  await editor.field('Class').fill('trigger');
  await page.getByText('Properties', { exact: true }).click();
  await editor.button('Add property').click();
  await editor.field('Key').fill('damage');
  await editor.field('Type').selectOption('Int');
  await editor.type('Value', '12');
  await editor.row('Room 1').click();
  await editor.row('Zone 1').click();
  await expect(editor.field('Value')).toHaveValue('12');

  await editor.tool('Ruler');
  await editor.hover([20, 2]);
  await page.mouse.down();
  await editor.hover([20, 8]);
  await expect(page.getByRole('contentinfo')).toContainText('6 cells, 30 ft');
});

test('a locked Room’s inspector takes notes, but nothing that would change the map', async ({
  editor,
}) => {
  await editor.drag([3, 3], [7, 9]);
  await editor.panel('Inspector');
  await editor.field('Locked').check();
  for (const label of ['Kind', 'Floor colour', 'Opacity', 'Level', 'Offset x', 'Tint']) {
    await expect(editor.field(label)).toBeDisabled();
  }
  await expect(editor.field('Notes')).toBeEnabled();
});

test('paint goes to the active Room, or follows the floors when that is ticked', async ({
  editor,
  page,
}) => {
  await editor.drag([3, 16], [9, 22]);
  await editor.button('Water').click();
  await editor.drag([4, 5], [4, 18]);
  await page.getByRole('checkbox', { name: 'Follow floors' }).check();
  await editor.drag([7, 5], [7, 18]);
  await editor.row('Room 2').hover();
  await editor.row('Room 2').getByLabel('Hide').click();
  await editor.expectColors([[4, 6], FLOOR], [[7, 6], WATER], [[7, 18], ROCK]);
});

test('a Room’s many paints fold into one row of the tree', async ({ editor, page }) => {
  const colours = ['Grass', 'Forest', 'Water', 'Sand', 'Earth', 'Lava'];
  for (const [at, colour] of colours.entries()) {
    await editor.button(colour).click();
    await editor.drag([4, 4 + at], [5, 4 + at]);
  }
  await editor.row('Room 1').click();
  await page.keyboard.press('ArrowRight');
  await expect(editor.row('6 paints')).toBeVisible();
  await expect(editor.row('Lava')).toHaveCount(0);
  await editor.row('6 paints').click();
  await page.keyboard.press('ArrowRight');
  await expect(editor.row('Lava')).toBeVisible();
});

test('Backspace spares a room that was only drawn, and properties keep their own keys and digits', async ({
  editor,
  page,
}) => {
  await editor.drag([2, 2], [6, 7]);
  await page.keyboard.press('Backspace');
  await editor.row('Room 1').click();
  await editor.panel('Inspector');
  await page.getByText('Properties', { exact: true }).click();
  await editor.button('Add property').click();
  await editor.button('Add property').click();
  const second = page.getByRole('group', { name: 'Property 2' });
  await second.getByLabel('Key').fill(await editor.field('Key').first().inputValue());
  await expect(second.getByText('Another property is called')).toBeVisible();
  await second.getByLabel('Type').selectOption({ label: 'Float' });
  await second.getByLabel('Value').fill('0.0004');
  await second.getByLabel('Value').press('Enter');
  await expect(second.getByLabel('Value')).toHaveValue('0.0004');
});
