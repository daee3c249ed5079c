import { createStore, type StoreApi } from 'zustand';
import type { Progress } from '../jobs/job.ts';
import { Workers, type InputOf, type JobName, type OutputOf, type PartialOf } from '../jobs/run.ts';
import type { Editor } from './editor.ts';
import { perEditor, subscribe } from './per-editor.ts';

interface RunOptions<Name extends JobName> {
  /** Shown until the job names a stage of its own. */
  readonly label?: string;
  readonly onPartial?: (result: PartialOf<Name>) => void;
  /** Asked at each change in the editor. Once it says yes, the job is cancelled. */
  readonly isOvertaken?: () => boolean;
}

/** A job under way. Its fraction is zero for as long as there is no telling. */
interface RunnerState {
  readonly running: Progress | null;
}

/** Does one job at a time in a worker, and says how far it is. */
export interface JobRunner extends StoreApi<RunnerState> {
  /** Takes the place of the job that is running. Resolves to null if it is cancelled in its turn. */
  run<Name extends JobName>(
    name: Name,
    input: InputOf<Name>,
    options?: RunOptions<Name>,
  ): Promise<OutputOf<Name> | null>;
  cancel(): void;
}

const workersOf = perEditor(() => new Workers());

/** Each kind of long work has a runner of its own: `const opening = perEditor(createJobRunner)`. */
export function createJobRunner(editor: Editor): JobRunner {
  const store = createStore<RunnerState>(() => ({ running: null }));
  let current: AbortController | null = null;

  function cancel(): void {
    current?.abort();
    current = null;
    if (store.getState().running) store.setState({ running: null });
  }

  return {
    ...store,
    cancel,
    async run(name, input, { label = '', onPartial, isOvertaken } = {}) {
      current?.abort();
      const own = (current = new AbortController());
      const stop = () => current === own && cancel();
      store.setState({ running: { label, fraction: 0 } });
      const unsubscribe = subscribe(editor, () => current === own && isOvertaken?.() && stop());
      try {
        return await workersOf(editor).run(name, input, {
          signal: own.signal,
          onPartial,
          onProgress: (now) => store.setState({ running: { ...now, label: now.label || label } }),
        });
      } finally {
        unsubscribe();
        stop();
      }
    },
  };
}
