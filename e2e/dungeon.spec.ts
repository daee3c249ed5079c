import { createDungeon } from '../src/dungeon/generate.ts';
import { dungeonMap } from '../src/dungeon/map.ts';
import { themeOfSeed } from '../src/dungeon/plot/choose-story.ts';
import { Editor, expect, test, type Place } from './support/editor.ts';

const FLOOR = '#fffdf8';
const ROCK = '#ece8df';

/** The same dungeon that the page makes from this seed, to know where to look. */
const SEED = 'goblin';
const known = dungeonMap(createDungeon({ seed: SEED }));

/** A cell of a room with nothing drawn on it, and clear of its walls' shadows. */
function bareCell(name: string, map = known): Place {
  const { cells } = map.rooms.find((room) => room.name === name)!;
  const { row, col } = cells.findLast(
    (cell) => map.cellAt(cell.row, cell.col).contents.length === 0,
  )!;
  return [row, col];
}

async function openKnown(editor: Editor, settings = '') {
  await editor.page.goto(`./#dungeon=1&seed=${SEED}${settings}`);
  await editor.ready();
  await expect(editor.field('Seed')).toHaveValue(SEED);
}

async function expectSound(editor: Editor) {
  await editor.panel('Check');
  await expect(editor.field('Findings')).toHaveText(
    'All floor can be reached, and every door, stair and key leads somewhere.',
  );
}

/** A patch that is repainted can differ from a whole repaint by one shade, so this forces the latter. */
async function wholePicture(editor: Editor) {
  await editor.button('Grid').click();
  await editor.settled();
  await editor.button('Grid').click();
  return editor.picture();
}

const gridChoice = (editor: Editor) =>
  editor.page.getByRole('combobox', { name: 'Grid', exact: true }).first();
const undo = (editor: Editor) => editor.button('Undo').click();
const entry = (editor: Editor, name: string) =>
  editor.page
    .getByRole('list', { name: 'Room key' })
    .getByRole('button', { name: new RegExp(`^${name}\\b`) });

test('each click makes a new dungeon, which undo, redo, its seed and a reload bring back', async ({
  editor,
  page,
}) => {
  await editor.startWith('Generate a dungeon');
  const [first, seed] = [await wholePicture(editor), await editor.field('Seed').inputValue()];
  await editor.button('Generate dungeon').click();
  await expect(editor.field('Seed')).not.toHaveValue(seed);
  const second = await wholePicture(editor);
  expect(second).not.toBe(first);

  await undo(editor);
  expect(await wholePicture(editor)).toBe(first);
  await expect(editor.field('Seed')).toHaveValue(seed);
  await editor.button('Redo').click();
  expect(await wholePicture(editor)).toBe(second);

  await editor.field('Seed').fill(SEED);
  await editor.button('Generate dungeon').click();
  await expect(page).toHaveTitle(new RegExp(createDungeon({ generator: 2, seed: SEED }).name));
  const typed = await wholePicture(editor);
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await page.reload();
  await editor.ready();
  expect(await wholePicture(editor)).toBe(typed);
  await editor.expectAccessible();
});

test('an old link keeps its generator until asked, and a preset lays out its place', async ({
  editor,
}) => {
  await openKnown(editor);
  for (const room of known.rooms.slice(0, 5))
    expect(await editor.colorAt(bareCell(room.name))).toBe(FLOOR);
  await editor.button('Use the new generator').click();
  await expect(editor.field('Symmetry')).toHaveValue('30');
  await editor.field('Preset').selectOption('Temple');
  await editor.panel('Room key');
  await expect(entry(editor, '1')).toContainText('Portico');
  await expect(editor.page.getByRole('region', { name: 'Plot' })).toContainText(/room \d/);
  await editor.field('Preset').selectOption('one-shot');
  await expect(editor.field('Rows')).toHaveValue('22');
  await expectSound(editor);
});

test('each one-shot has its own theme, until one is chosen', async ({ editor, page }) => {
  await editor.startWith('Generate a dungeon');
  await editor.field('Preset').selectOption('one-shot');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  async function themesOf(seeds: string[]) {
    const themes = [];
    for (const seed of seeds) {
      await editor.type('Seed', seed);
      await editor.button('Copy link').click();
      const copied = () => page.evaluate(() => navigator.clipboard.readText());
      await expect.poll(copied).toContain(`seed=${seed}&`);
      themes.push(new URLSearchParams(await copied()).get('theme') ?? 'keep');
    }
    return themes;
  }
  const seeds = ['1', '2', '3'];
  expect(await themesOf(seeds)).toEqual(seeds.map(themeOfSeed));
  await editor.field('Theme').selectOption(themeOfSeed('3'));
  expect(new Set(await themesOf(seeds))).toEqual(new Set([themeOfSeed('3')]));
});

test('a room drawn by hand and a room with a note outlive the next dungeon', async ({ editor }) => {
  await editor.startEmpty();
  await editor.drag([2, 2], [6, 8]);
  await editor.workspace('Dungeon');
  await editor.type('Seed', SEED);
  await editor.panel('Room key');
  await entry(editor, '3').click();
  await editor.field('Notes').fill('The duke hides here');
  await editor.button('Generate dungeon').click();

  expect(await editor.colorAt([5, 7])).toBe(FLOOR);
  await expect(editor.page.getByRole('list', { name: 'Room key' })).toContainText(
    'The duke hides here',
  );
  await expectSound(editor);
  await editor.button('Copy link').click();
  await expect(editor.page.getByRole('dialog', { name: 'Send as a link' })).toBeVisible();
});

test('a slider regenerates from the same seed all along its drag, as one undo step', async ({
  editor,
  page,
}) => {
  await openKnown(editor);
  const pictures = [await wholePicture(editor)];
  const box = (await editor.field('Density').boundingBox())!;
  await page.mouse.move(box.x + box.width * 0.55, box.y + box.height / 2);
  await page.mouse.down();
  for (const share of [0.1, 0.9]) {
    await page.mouse.move(box.x + box.width * share, box.y + box.height / 2, { steps: 2 });
    pictures.push(await editor.picture());
  }
  await page.mouse.up();
  expect(new Set(pictures).size).toBe(3);
  await expect(editor.field('Seed')).toHaveValue(SEED);
  await undo(editor);
  expect(await wholePicture(editor)).toBe(pictures[0]);
  await expect(editor.field('Density')).toHaveValue('55');
});

test('impossible settings get a sentence beside their field, and leave the map alone', async ({
  editor,
}) => {
  await openKnown(editor);
  const before = await editor.picture();
  await editor.type('Smallest room', '12');
  await expect(editor.field('Smallest room')).toHaveAccessibleDescription(
    'The smallest room (12) is larger than the largest (9).',
  );
  await editor.type('Largest room', '60');
  await editor.button('Generate dungeon').click();
  await expect(editor.field('Largest room')).toHaveAccessibleDescription(
    /does not fit in a level of 36 × 48/,
  );
  expect(await editor.picture()).toBe(before);

  await editor.type('Largest room', '14');
  await editor.type('Rooms', '50');
  await expect(editor.field('Result')).toHaveText(/^Only \d of the 50 rooms asked for fit\.$/);
});

test('the room key and the map point at each other, and the key can be edited and rerolled', async ({
  editor,
}) => {
  await openKnown(editor);
  await editor.click(bareCell('M0'));
  await expect(entry(editor, 'M0')).toHaveAttribute('aria-expanded', 'true');
  await expect(entry(editor, 'M0')).toBeInViewport();
  await editor.field('Purpose').fill('Boudoir');
  await expect(entry(editor, 'M0')).toHaveText('M0: Boudoir');
  await editor.button('Reroll contents').click();
  await expect(editor.field('Purpose')).not.toHaveValue('Boudoir');
  await editor.expectAccessible('.side-panel');

  expect(await editor.colorAt(bareCell('B0'), 1)).toBe('clear');
  await entry(editor, 'B0').click();
  expect(await editor.colorAt(bareCell('B0'), 1)).not.toBe('clear');
});

test('the views hide secrets from the map and the legend, and a look keeps the map', async ({
  editor,
  page,
}) => {
  const secret = dungeonMap(createDungeon({ seed: SEED, secretDoors: 100 }));
  const hidden = secret.rooms.find(
    (room) => room.cells.length > 8 && room.entrances.every(({ door }) => door?.secret),
  )!;
  const { row, col } = hidden.cells[hidden.cells.length >> 1];
  const place = bareCell(hidden.name, secret);
  await openKnown(editor, '&secretDoors=100');
  const legendHasSecrets = async () => {
    await editor.button('Legend').click();
    await expect(page.getByRole('dialog', { name: 'Legend' })).toContainText('Stairs up');
    const count = await page
      .getByRole('dialog', { name: 'Legend' })
      .getByText('Secret door')
      .count();
    await page.keyboard.press('Escape');
    return count > 0;
  };
  expect(await legendHasSecrets()).toBe(true);
  await editor.field('Show').selectOption('Battle map');
  await expect.poll(legendHasSecrets).toBe(false);
  expect(await editor.colorAt(place)).toBe(FLOOR);
  await editor.field('Show').selectOption('Players’ handout');
  expect(await editor.colorAt([row, col])).toBe(ROCK);

  await editor.field('Look').selectOption('Classic blue');
  expect(await editor.colorAt([row, col])).toBe('#3b78b5');
  expect(await editor.colorAt(bareCell('A0', secret))).toBe('#ffffff');
});

test('a copied link makes the same dungeon in another browser', async ({
  editor,
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await editor.startWith('Generate a dungeon');
  await editor.field('Preset').selectOption('Cavern');
  await gridChoice(editor).selectOption('Hex');
  await editor.panel('Room key');
  await editor.field('Title').fill('Rats & bats');
  await editor.button('Copy link').click();
  await expect(page.getByText('Link copied.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const other = new Editor(await browser.newPage());
  await other.page.goto(link);
  await other.ready();
  await expect(other.field('Preset')).toHaveValue('cavern');
  await expect(other.page).toHaveTitle(/^Rats & bats/);
  expect(await other.picture()).toBe(await editor.picture());
  await other.page.goto(link.replace('dungeon=2', 'dungeon=99'));
  await expect(other.page.getByText('This link is for another version')).toBeVisible();
  await other.page.close();

  await editor.field('Level notes').fill('Mind the drop.');
  await editor.button('Copy link').click();
  await expect(page.getByRole('dialog', { name: 'Send as a link' })).toBeVisible();
});

test('the check marks rooms that are cut off, and Connect rooms digs to them', async ({
  editor,
}) => {
  await editor.startEmpty();
  await editor.drag([3, 3], [9, 9]);
  await editor.drag([5, 20], [7, 24]);
  await editor.workspace('Dungeon');
  await editor.panel('Check');
  await expect(editor.page.getByRole('button', { name: /cannot be reached/ })).toHaveCount(1);
  expect(await editor.colorAt([7, 24], 1)).not.toBe('clear');
  expect(await editor.colorAt([6, 15])).toBe(ROCK);
  await editor.expectAccessible('.side-panel');
  await editor.button('Connect rooms').click();
  await expectSound(editor);
  expect(await editor.colorAt([6, 15])).toBe(FLOOR);
});

test('a selection, and then one level of three, are generated again on their own', async ({
  editor,
}) => {
  await openKnown(editor, '&levels=3');
  const outside = known.rooms.filter((room) => room.cells.every(({ col }) => col > 26));
  await editor.tool('Select');
  await editor.drag([0, 0], [35, 23]);
  const before = await editor.picture();
  await editor.button('Generate in selection').click();
  const first = await editor.picture();
  await editor.field('Style').selectOption('Caves');
  expect(new Set([before, first, await editor.picture()]).size).toBe(3);
  for (const { cells } of outside)
    expect(await editor.colorAt([cells[0].row, cells[0].col])).not.toBe(ROCK);
  await expectSound(editor);
  await editor.panel('Room key');
  const key = editor.page.getByRole('list', { name: 'Room key' });
  const top = await key.textContent();

  await editor.field('Level in view').selectOption('Level 2');
  const middle = await editor.picture();
  await editor.panel('Generator');
  await editor.button('Reroll level').click();
  expect(await editor.picture()).not.toBe(middle);
  await editor.panel('Room key');
  await expect(editor.page.getByText(/Up to \w+ on Level 1/)).toHaveCount(1);
  await expect(editor.page.getByText(/Down to \w+ on Level 3/)).toHaveCount(1);
  await editor.field('Level in view').selectOption('Level 1');
  // The room that the stairs come down in may have another name now.
  const apartFromStairs = (text: string | null) => text?.replace(/Down to \w+/, '');
  expect(apartFromStairs(await key.textContent())).toBe(apartFromStairs(top));
});

test('a Pattern can be the shape of every room', async ({ editor }) => {
  await openKnown(editor, '&shapes=rectangle&stock=false');
  await editor.button('Corner').click();
  await editor.button('Rectangular').click();
  const map = dungeonMap(
    createDungeon({ seed: SEED, shapes: [], patterns: ['1100/1100/1111/1111'], stock: false }),
  );
  for (const room of map.rooms.slice(0, 6))
    expect(await editor.colorAt(bareCell(room.name, map))).toBe(FLOOR);
});

test('a large dungeon is dug in a worker, with progress and Cancel', async ({ editor, page }) => {
  await openKnown(editor);
  await editor.type('Rows', '400');
  await expect(editor.field('Result')).toHaveText(/^Made \d{3} rooms\.$/);
  const before = await editor.picture();
  await editor.field('Rows').fill('2048');
  await editor.type('Columns', '2048');
  await expect(page.getByRole('progressbar', { name: 'Digging' })).toBeVisible();
  await editor.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(editor.field('Columns')).toHaveValue('48');
  expect(await editor.picture()).toBe(before);
});

test('a refused grid stays explained while another setting is impossible', async ({ editor }) => {
  await editor.startEmpty();
  await editor.drag([3, 3], [9, 9]);
  await editor.workspace('Dungeon');
  const grid = gridChoice(editor);
  await grid.selectOption('Hex');
  await editor.button('Generate dungeon').click();
  await expect(grid).toHaveAccessibleDescription(/grid/);
  await editor.type('Smallest room', '12');
  await editor.button('Generate dungeon').click();
  await expect(editor.field('Smallest room')).toHaveAccessibleDescription(/larger than/);
  await expect(grid).toHaveAccessibleDescription(/grid/);
  await grid.selectOption('Square');
  await expect(grid).toHaveAccessibleDescription('');
});

test('settings that are changed after a reroll keep the rerolled map', async ({ editor, page }) => {
  await openKnown(editor);
  await editor.button('Reroll level').click();
  const keyText = async () => {
    await editor.panel('Room key');
    const text = await page.getByRole('list', { name: 'Room key' }).textContent();
    await editor.panel('Generator');
    return text;
  };
  const [rerolled, furnished] = [await keyText(), await editor.picture()];
  await editor.field('Put furniture on the map').uncheck();
  expect(await editor.picture()).not.toBe(furnished);
  await editor.type('Largest room', '6');
  expect(await keyText()).toBe(rerolled);
  await editor.button('Replace it now').click();
  expect(await keyText()).not.toBe(rerolled);
});

test('room sizes come back with the rows, and a small selection is refused in sight', async ({
  editor,
  page,
}) => {
  await openKnown(editor);
  await editor.type('Rows', '4');
  await expect(editor.field('Largest room')).toHaveValue('2');
  await editor.type('Rows', '36');
  await expect(editor.field('Smallest room')).toHaveValue('3');
  await expect(editor.field('Largest room')).toHaveValue('9');

  await editor.tool('Select');
  await editor.drag([0, 0], [1, 1]);
  await editor.button('Generate in selection').click();
  await expect(page.locator('.notices').getByText('The selection has no space')).toBeInViewport();
});

test('rooms are renumbered with their exits, and the next dungeon is numbered alike', async ({
  editor,
  page,
}) => {
  await openKnown(editor);
  await editor.panel('Room key');
  const key = page.getByRole('list', { name: 'Room key' });
  await editor.field('Numbers').selectOption('1, 2, 3');
  await expect(entry(editor, '1')).toHaveText('1: Gate room');
  await expect(key).toContainText(/Exits [^.]* to room \d/);
  await expect(key).not.toContainText(/[A-Z]0/);

  await editor.button('Generate dungeon').click();
  await expect(entry(editor, '1')).toHaveText('1: Gate room');
  await undo(editor);
  await undo(editor);
  await expect(entry(editor, 'A0')).toBeVisible();
  await expect(editor.field('Numbers')).toHaveValue('letters');
});

test('a link to slow work can be cancelled, and one too large is refused', async ({
  editor,
  page,
}) => {
  const slow = 'style=classic&rows=9&cols=9&levels=200&roomAttempts=100000&maxRooms=100000';
  await page.goto(`./#dungeon=1&seed=a&${slow}&minRoomSize=3&maxRoomSize=3`);
  await editor.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await page.goto(
    './#dungeon=1&seed=a&rows=2048&cols=2048&minRoomSize=1&maxRoomSize=3&density=100',
  );
  await expect(page.getByText(/This dungeon would take about \d+ MB/)).toBeVisible({
    timeout: 30_000,
  });
});

test('a map is stocked with a plot that can be edited, and that a reload keeps', async ({
  editor,
  page,
}) => {
  await openKnown(editor);
  await editor.panel('Room key');
  await editor.button('Stock this map with an adventure').click();
  const plot = page.getByRole('region', { name: 'Plot' });
  await expect(plot).toContainText(/The proof is in (room \d+|[A-Z]\d+)\./);
  await editor.button('Edit the plot').click();
  await editor.field('Twist').fill('The butler waits in {climax}.');
  await page.reload();
  await editor.panel('Room key');
  await expect(plot).toContainText(/The butler waits in (room \d+|[A-Z]\d+)\./);
  await expect(page.getByRole('list', { name: 'Room key' })).toContainText('Deadly');

  await editor.button('Reroll the plot').click();
  await expect(page.getByRole('dialog')).toContainText('You edited this plot');
  await page.keyboard.press('Escape');
  await editor.button('Generate dungeon').click();
  await expect(page.getByRole('dialog')).toContainText('You edited this plot');
  await page.keyboard.press('Escape');
  await expect(plot).toContainText('The butler');
});

test('a drawn map is stocked from pasted entries, and a new plot moves no wall', async ({
  editor,
  page,
}) => {
  await editor.startEmpty();
  for (const col of [2, 9, 16, 23, 30]) await editor.drag([2, col], [6, col + 4]);
  await editor.workspace('Dungeon');
  await page.getByText('Your own entries').click();
  await editor.field('Table').selectOption('treasures');
  await editor.field('One entry on each line').fill('1. A tin <b>whistle</b>\n\n2. A tin drum');
  await expect(page.getByText('2 entries.')).toBeVisible();
  await editor.panel('Room key');
  await editor.button('Stock this map with an adventure').click();
  const key = page.getByRole('list', { name: 'Room key' });
  await expect(key).toContainText(/A tin (<b>whistle<\/b>|drum)/);

  const plot = page.getByRole('region', { name: 'Plot' });
  const sizes = async () => (await key.textContent())!.match(/\d+ × \d+ ft/g);
  const before = Array.from({ length: 5 }, () => '25 × 25 ft');
  const first = (await plot.textContent())!;
  await editor.button('Reroll the plot').click();
  await editor.button('Replace it').click();
  await expect(plot).not.toHaveText(first);
  expect(await sizes()).toEqual(before);
  await undo(editor);
  await expect(plot).toHaveText(first);
});
