import type { BrowserContextOptions, Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';

export type Target = { atMost: number } | { atLeast: number };

/** What the default export of a file in e2e/bench is called with. */
export interface Bench {
  /** Prints a ratio of two figures from this run beside its target. `detail` gives the two. */
  ratio(name: string, value: number, target: Target, detail?: string): void;
  /** Prints a figure that has no target. */
  note(name: string, figure: string): void;
  /** The built editor on a first visit. It is closed when the bench ends. */
  openEditor(options?: BrowserContextOptions): Promise<Page>;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Each task's median milliseconds. They take turns after a warm-up, so noise hits all alike. */
export async function timeSideBySide<Name extends string>(
  tasks: Record<Name, (round: number) => unknown>,
  rounds = 7,
): Promise<Record<Name, number>> {
  const names = Object.keys(tasks) as Name[];
  const times = names.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, name] of names.entries()) {
      const start = performance.now();
      await tasks[name](round);
      if (round > 0) times[index].push(performance.now() - start);
    }
  }
  const medians = names.map((name, index) => [name, median(times[index])]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

/** Bundles a module (its path is from the checkout's top) and gives the page its exports as `name`. */
export async function loadInPage(page: Page, entry: string, name: string): Promise<void> {
  const [{ output }] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, lib: { entry, name, formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  await page.evaluate(`(() => { ${output[0].code}; globalThis.${name} = ${name}; })()`);
}
