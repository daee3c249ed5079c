import { markedGame } from '../../src/draw/fixtures/markers.ts';
import type { Bench } from '../support/bench.ts';
import { frames } from './drawing.ts';

/** As many objects as a large map from Tiled has. */
export default async function markers(bench: Bench) {
  const { page } = await frames(bench, '3,000 markers on 128²', markedGame(3000, 128), 'Floor');
  await page.close();
}
