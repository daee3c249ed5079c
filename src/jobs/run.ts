import { messageOf, Refusal } from '../model/refusal.ts';
import type { JobMessage, Progress, Reporter } from './job.ts';
import { joinSlices, slicesOf } from './slices.ts';
import type { JOBS } from './table.ts';

export type JobName = keyof typeof JOBS;
type TypesOf<Name extends JobName> = (typeof JOBS)[Name] extends () => Promise<{
  default: (input: infer Input, report: Reporter<infer Partial>) => infer Output;
}>
  ? { input: Input; output: Awaited<Output>; partial: Partial }
  : never;
export type InputOf<Name extends JobName> = TypesOf<Name>['input'];
export type OutputOf<Name extends JobName> = TypesOf<Name>['output'];
export type PartialOf<Name extends JobName> = TypesOf<Name>['partial'];

interface JobOptions<Partial> {
  /** Cancel. The work stops at once, even in the middle of a loop. */
  readonly signal: AbortSignal;
  readonly onProgress: (progress: Progress) => void;
  readonly onPartial?: (result: Partial) => void;
}

/** Starts a worker for each job. One that finished is kept for the next, with its code warm. */
export class Workers {
  #idle: Worker | null = null;

  /**
   * Resolves to the job's result, or to null if it was cancelled. Rejects with the job's own
   * Refusal, or with an Error whose message tells the user that the worker died.
   */
  run<Name extends JobName>(
    name: Name,
    input: InputOf<Name>,
    { signal, onProgress, onPartial }: JobOptions<PartialOf<Name>>,
  ): Promise<OutputOf<Name> | null> {
    const worker =
      this.#idle ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    this.#idle = null;
    const listening = new AbortController();
    const until = { signal: listening.signal };
    const release = (reusable: boolean) => {
      listening.abort();
      if (reusable && !this.#idle) this.#idle = worker;
      else worker.terminate();
    };

    return new Promise((resolve, reject) => {
      function die(cause: string): void {
        release(false);
        reject(new Error(`The work stopped unexpectedly (${cause}). Your map is unchanged.`));
      }
      function cancel(): void {
        release(false);
        resolve(null);
      }
      const receive = joinSlices((message: JobMessage<OutputOf<Name>, PartialOf<Name>>) => {
        if (message.kind === 'progress') return onProgress(message.progress);
        if (message.kind === 'partial') return onPartial?.(message.result);
        if (message.kind === 'failed') return die(message.message);
        release(true);
        if (message.kind === 'done') resolve(message.result);
        else reject(new Refusal(message.message));
      });

      worker.addEventListener('message', ({ data }) => receive(data), until);
      worker.addEventListener('messageerror', () => die('its result could not be read'), until);
      worker.addEventListener(
        'error',
        (event) => die(event.message || 'it could not start'),
        until,
      );
      signal.addEventListener('abort', cancel, until);
      send(worker, { name, input }, listening.signal).catch((error) => die(messageOf(error)));
    });
  }
}

async function send(worker: Worker, message: unknown, signal: AbortSignal): Promise<void> {
  for (const slice of slicesOf(message)) {
    if (signal.aborted) return;
    worker.postMessage(slice, []);
    await nextTask();
  }
}

/** Lets input and drawing have a turn. A timer would wait a second in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', resolve);
    port1.start();
    port2.postMessage(null, []);
  }).finally(() => port1.close());
}
