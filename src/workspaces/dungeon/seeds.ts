import type { Editor } from '../../editor/editor.ts';
import { perEditor } from '../../editor/per-editor.ts';

/** Short enough to read out or write down. */
export function freshSeed(): string {
  const [word] = crypto.getRandomValues(new Uint32Array(1));
  return String(100_000 + (word! % 900_000));
}

const counter = perEditor(() => ({ next: Number(freshSeed()) }));

/** Seeds in a row tell different stories, so after a first that is left to chance they count up. */
export function nextSeed(editor: Editor): string {
  return String(counter(editor).next++);
}
