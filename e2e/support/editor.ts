import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { gridOf, HEX, SQUARE, type GridSpec } from '../../src/grid/grid.ts';
import { removeSystemPickers } from './pickers.ts';
import { pictureNumber } from './pictures.ts';

/** A row and a column. Fractions aim off the cell's centre: [3, 4.5] is the east edge of [3, 4]. */
export type Place = readonly [row: number, col: number];

/** Works the page as a user does, and reads back what a user would see. */
export class Editor {
  readonly page: Page;
  /** Set this on a hex Level, so that places are found. */
  grid: GridSpec = SQUARE;

  constructor(page: Page) {
    this.page = page;
  }

  get map() {
    return this.page.getByRole('application', { name: 'Map' });
  }

  get hint() {
    return this.page.getByRole('status', { name: 'Hint' });
  }

  /** A first visit, then an empty map of 30 rows and 40 columns. */
  async startEmpty() {
    await this.startWith('Draw a map');
  }

  /** Leaves the open game for an empty one on hexes. */
  async changeToHexes() {
    await this.menu('File', 'New…');
    await this.page.getByRole('radio', { name: 'Hexes' }).click();
    await this.button('Create').click();
    this.grid = HEX;
    await this.ready();
  }

  /** A first visit, then one of its cards or examples. */
  async startWith(card: string) {
    await this.page.goto('./');
    await this.page.getByRole('button', { name: card }).click();
    await this.ready();
  }

  /** Waits until each of the first screen's three cards has its picture. */
  async cardsShown() {
    const widths = (pictures: HTMLImageElement[]) => pictures.map((each) => each.naturalWidth > 0);
    await expect
      .poll(() => this.page.locator('.card img').evaluateAll(widths))
      .toEqual([true, true, true]);
  }

  /** Waits for the tools to load and the map to be drawn. */
  async ready() {
    await expect(this.button('Pan')).toBeVisible();
    await this.settled();
  }

  /** Waits until all of the map that is in view has been painted. */
  async settled() {
    await this.page.evaluate(async () => {
      do await new Promise((resolve) => requestAnimationFrame(resolve));
      while (!document.querySelector('.map[aria-busy="false"]'));
    });
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  field(label: string) {
    return this.page
      .getByLabel(label, { exact: true })
      .and(this.page.locator(':not([type="radio"], [role="tabpanel"])'));
  }

  row(name: string) {
    return this.page.getByRole('treeitem', { name, exact: true });
  }

  /** Chooses a tool on the rail, or in the flyout of its group. */
  async tool(name: string) {
    const rail = this.page.getByRole('toolbar', { name: 'Tools' });
    const listed = [',', '.'].map((end) => `[aria-description*=" ${name}${end}"]`);
    const slot = rail.locator([`[aria-label="${name}"]`, ...listed].join());
    const flyout = this.page.locator('.tool-flyout');
    if ((await slot.getAttribute('aria-label')) === name) {
      await slot.click();
      // A mouse that rests on a group opens its flyout, which lies over the map.
      await this.page.mouse.move(0, 0);
      return expect(flyout).toHaveCount(0);
    }
    await slot.hover();
    await flyout.getByRole('radio', { name, exact: true }).click();
  }

  async workspace(name: 'Paint' | 'Dungeon' | 'Farm' | 'Play') {
    await this.page.getByRole('navigation').getByRole('button', { name }).click();
  }

  /** Opens a side panel, and waits for what is in it, which may have to be fetched. */
  async panel(name: string) {
    await this.page.getByRole('tab', { name, exact: true }).click();
    await this.page.locator('.panel[data-state="active"]:not(:empty)').waitFor();
  }

  async menu(menu: string, item: string) {
    await this.page.getByRole('menubar').getByRole('menuitem', { name: menu }).click();
    await this.page.getByRole('menu').getByText(item).first().click();
  }

  /** Types over a field's value and presses Enter. */
  async type(label: string, text: string) {
    await this.field(label).fill(text);
    await this.field(label).press('Enter');
  }

  /** Where a place is in the window. */
  async pointOf([row, col]: Place) {
    const { box, camera } = await this.page.evaluate(async () => {
      const find = () => document.querySelector<HTMLElement>('.map[data-camera]');
      while (!find()) await new Promise((resolve) => requestAnimationFrame(resolve));
      const { x, y } = find()!.getBoundingClientRect();
      return { box: { x, y }, camera: find()!.dataset.camera! };
    });
    const [left, top, zoom] = camera.split(' ').map(Number);
    const cell = { row: Math.floor(row), col: Math.floor(col) };
    const { x, y } = gridOf(this.grid).centre(cell);
    return {
      x: box.x + left + (x + col - cell.col) * zoom,
      y: box.y + top + (y + row - cell.row) * zoom,
    };
  }

  async hover(place: Place) {
    const { x, y } = await this.pointOf(place);
    await this.page.mouse.move(x, y);
  }

  async click(place: Place, button: 'left' | 'right' = 'left') {
    const { x, y } = await this.pointOf(place);
    await this.page.mouse.click(x, y, { button });
  }

  /** Presses at the first place, jumps through the others, and lets go. */
  async drag(from: Place, ...through: Place[]) {
    await this.hover(from);
    await this.page.mouse.down();
    for (const place of through) await this.hover(place);
    await this.page.mouse.up();
  }

  /** Does something while a key such as Shift is held. */
  async holding(key: string, act: () => Promise<void>) {
    await this.page.keyboard.down(key);
    await act();
    await this.page.keyboard.up(key);
  }

  /** Waits until the map has these colours at these places. */
  async expectColors(...expected: (readonly [Place, string])[]) {
    const seen = async () => {
      const found = [];
      for (const [place] of expected) found.push([place, await this.colorAt(place)]);
      return found;
    };
    await expect.poll(seen).toEqual(expected);
  }

  /** The colour of the map at a place, as `#rrggbb`. Layer 1 is all that is drawn over the map. */
  async colorAt(place: Place, layer: 0 | 1 = 0) {
    await this.settled();
    const point = await this.pointOf(place);
    return this.canvas(layer).evaluateAll((canvases: HTMLCanvasElement[], { x, y }) => {
      const box = canvases[0].parentElement!.getBoundingClientRect();
      const ratio = canvases[0].width / box.width;
      const [left, top] = [x - box.x, y - box.y].map((length) => Math.trunc(length * ratio));
      const context = new OffscreenCanvas(1, 1).getContext('2d')!;
      for (const canvas of canvases) context.drawImage(canvas, -left, -top);
      const { data } = context.getImageData(0, 0, 1, 1);
      const hex = Array.from(data.slice(0, 3), (value) => value.toString(16).padStart(2, '0'));
      return data[3] === 0 ? 'clear' : `#${hex.join('')}`;
    }, point);
  }

  /** A number for the map's picture: within one test, equal for pictures that look the same. */
  async picture(layer: 0 | 1 = 0) {
    await this.settled();
    return pictureNumber(this.canvas(layer));
  }

  canvas(layer: 0 | 1) {
    return this.page.locator(`.map canvas${layer === 0 ? ':first-child' : ':not(:first-child)'}`);
  }

  /** Fails on any accessibility violation in the page as it stands. A long run checks it dark too. */
  async expectAccessible(within?: string, darkToo = Boolean(process.env.GRIDWRIGHT_LONG)) {
    for (const colorScheme of darkToo ? (['dark', 'light'] as const) : (['light'] as const)) {
      await this.page.emulateMedia({ colorScheme });
      const axe = new AxeBuilder({ page: this.page }).setLegacyMode();
      // The schemes differ in their colours alone, so the other rules need to run only once.
      if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
      const { violations } = await (within ? axe.include(within) : axe).analyze();
      const found = violations.map(
        ({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`,
      );
      expect(found, `in the ${colorScheme} scheme`).toEqual([]);
    }
  }
}

/** Runs in the page. A fresh seed is one random word; ids are longer, and stay random. */
function countSeeds() {
  const fill = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => {
    if (!(array instanceof Uint32Array) || array.length > 1) return fill(array);
    array[0] = Number(sessionStorage.getItem('seeds')) + 1;
    sessionStorage.setItem('seeds', String(array[0]));
    return array;
  };
}

/** A test with an `editor`, which gets the same seeds on every run. It fails if the page throws. */
export const test = base.extend<{ editor: Editor }>({
  async editor({ page }, run) {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.addInitScript(countSeeds);
    await removeSystemPickers(page.context());
    await run(new Editor(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
