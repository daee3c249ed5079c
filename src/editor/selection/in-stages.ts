import type { Editor } from '../editor.ts';
import { explain, report } from '../notices.ts';
import { perEditor } from '../per-editor.ts';

/** Work that yields between its stages. It yields true where the stage was long. */
export type Stages = Generator<boolean, void>;

const queueOf = perEditor((): (() => Stages)[] => []);

/**
 * Does light work at once. After each long stage it lets the browser answer input and draw. Work
 * that is asked for meanwhile waits its turn, and an edit from elsewhere ends it all.
 */
export function inStages(editor: Editor, work: () => Stages): void {
  const queue = queueOf(editor);
  if (queue.push(work) === 1) advance(editor, work());
}

function advance(editor: Editor, stages: Stages): void {
  const queue = queueOf(editor);
  let stage: IteratorResult<boolean>;
  try {
    do stage = stages.next();
    while (!stage.done && !stage.value);
  } catch (error) {
    queue.length = 0;
    throw error;
  }
  if (stage.done) queue.shift();
  const next = stage.done ? queue[0]?.() : stages;
  if (next) resume(editor, next);
}

function resume(editor: Editor, stages: Stages): void {
  const ground = () => [editor.document.getState().game, editor.viewport.getState().levelId];
  const before = ground();
  setTimeout(() => {
    try {
      if (ground().every((now, index) => now === before[index])) return advance(editor, stages);
      queueOf(editor).length = 0;
      explain(editor, 'The move was not made, because the map changed before it was done.');
    } catch (error) {
      report(editor, error);
    }
  });
}
