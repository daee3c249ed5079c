import type { Page } from '@playwright/test';
import type { Bench } from '../support/bench.ts';
import { Editor } from '../support/editor.ts';

const seconds = (time: number) => `${(time / 1000).toFixed(2)} s`;

/** How long the work takes, and the longest that the page goes without answering meanwhile. */
async function watch(page: Page, work: () => Promise<void>): Promise<string> {
  const tasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    const note = (list: PerformanceObserverEntryList) =>
      durations.push(...list.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(note).observe({ type: 'longtask' });
    return durations;
  });
  const start = performance.now();
  await work();
  const total = performance.now() - start;
  return `${seconds(Math.max(0, ...(await tasks.jsonValue())))} of ${seconds(total)}`;
}

export default async function largestDungeon(bench: Bench) {
  const page = await bench.openEditor();
  page.setDefaultTimeout(600_000);
  const editor = new Editor(page);
  const finished = async () => {
    await page.locator('.dungeon-progress').waitFor();
    await page.locator('.dungeon-progress').waitFor({ state: 'hidden' });
    await page.getByText('Saved', { exact: true }).waitFor();
  };
  const first = await watch(page, async () => {
    await page.goto('./#dungeon=1&seed=bench&rows=2048&cols=2048');
    await finished();
  });
  bench.note('2048² dungeon: the page’s longest pause', first);
  const second = await watch(page, async () => {
    await editor.button('Generate dungeon').click();
    await finished();
  });
  bench.note('Another in its place: the page’s longest pause', second);
}
