import { loadInPage, median, type Bench } from '../support/bench.ts';
import type * as InPage from './page/saving.ts';

declare const saving: typeof InPage;

const FRAME_MS = 1000 / 60;
const ms = (value: number) => `${value.toFixed(2)} ms`;

export default async function measureSaving(bench: Bench) {
  const page = await bench.openEditor();
  await loadInPage(page, 'e2e/bench/page/saving.ts', 'saving');
  const { saves, wholes, revisionBytes, wholeBytes } = await page.evaluate(() => saving.measure());
  const [typical, whole] = [median(saves), median(wholes)];
  const slow = saves.toSorted((a, b) => a - b)[Math.floor(saves.length * 0.95)];

  bench.ratio(
    'Autosave of a stroke, 1024², 8 layers (95th centile) / a frame',
    slow / FRAME_MS,
    { atMost: 1 },
    `${ms(slow)} / ${ms(FRAME_MS)}`,
  );
  bench.note('Median autosave, and writing the whole game', `${ms(typical)}, ${ms(whole)}`);
  bench.note(
    'Bytes of a stroke’s revision, and of the whole game',
    `${revisionBytes}, ${wholeBytes}`,
  );
}
