import { createDungeon } from '../../src/dungeon/generate.ts';
import { VIEW_NAMES, VIEWS } from '../../src/plan/audiences.ts';
import { median, type Bench } from '../support/bench.ts';
import { ms, openInPage, timeGesture, timesOf } from './drawing.ts';

const ROUNDS = 2;

/** The same stroke of floor in each view. It cuts through rooms, and so changes what is secret. */
export default async function views(bench: Bench) {
  for (const side of [128, 600]) {
    const editor = await openInPage(
      bench,
      createDungeon({ seed: 'bench', rows: side, cols: side }),
    );
    const { page } = editor;
    await editor.map.focus();
    for (const key of ['0', '1']) await page.keyboard.press(key);
    const steps = { master: [] as number[], battle: [] as number[], handout: [] as number[] };
    for (let round = 0; round < ROUNDS; round++) {
      for (const view of VIEWS) {
        await editor.menu('View', `${VIEW_NAMES[view]} view`);
        steps[view].push(...timesOf((await timeGesture(page, 'paint')).traced, 'move'));
        await editor.button('Undo').click();
      }
    }
    for (const view of ['battle', 'handout'] as const) {
      const [theirs, masters] = [median(steps[view]), median(steps.master)];
      const name = `${side}² dungeon, a brush step: ${view} / game master`;
      bench.ratio(name, theirs / masters, { atMost: 2 }, `${ms(theirs)} to ${ms(masters)}`);
    }
    await page.close();
  }
}
