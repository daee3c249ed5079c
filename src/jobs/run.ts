import { Refusal } from '../model/refusal.ts';
import type { JobMessage, Progress, Reporter } from './job.ts';
import type { JOBS } from './table.ts';

type JobName = keyof typeof JOBS;
type TypesOf<Name extends JobName> = (typeof JOBS)[Name] extends () => Promise<{
  default: (input: infer Input, report: Reporter<infer Partial>) => infer Output;
}>
  ? { input: Input; output: Awaited<Output>; partial: Partial }
  : never;
type InputOf<Name extends JobName> = TypesOf<Name>['input'];
type OutputOf<Name extends JobName> = TypesOf<Name>['output'];
type PartialOf<Name extends JobName> = TypesOf<Name>['partial'];

interface JobOptions<Partial> {
  /** Cancel. The work stops at once, even in the middle of a loop. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
  readonly onPartial?: (result: Partial) => void;
}

/** A worker that finished its job is kept for the next, which then starts with its code warm. */
let idleWorker: Worker | null = null;

/**
 * Does a job in a worker. Resolves to its result, or to null if it was cancelled. Rejects with the
 * job's own Refusal, or with an Error whose message tells the user that the worker died.
 */
export function runJob<Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  { signal, onProgress, onPartial }: JobOptions<PartialOf<Name>> = {},
): Promise<OutputOf<Name> | null> {
  if (signal?.aborted) return Promise.resolve(null);
  return new Promise((resolve, reject) => {
    const worker = takeWorker();
    const listening = new AbortController();
    const until = { signal: listening.signal };

    function release(reusable: boolean): void {
      listening.abort();
      if (reusable && !idleWorker) idleWorker = worker;
      else worker.terminate();
    }
    function die(cause: string): void {
      release(false);
      reject(new Error(`The work stopped unexpectedly (${cause}). Your map is unchanged.`));
    }
    function cancel(): void {
      release(false);
      resolve(null);
    }
    function receive({ data }: MessageEvent<JobMessage<OutputOf<Name>, PartialOf<Name>>>): void {
      if (data.kind === 'progress') return onProgress?.(data.progress);
      if (data.kind === 'partial') return onPartial?.(data.result);
      if (data.kind === 'failed') return die(data.message);
      release(true);
      if (data.kind === 'done') resolve(data.result);
      else reject(new Refusal(data.message));
    }

    worker.addEventListener('message', receive, until);
    worker.addEventListener('messageerror', () => die('its result could not be read'), until);
    worker.addEventListener('error', (event) => die(event.message || 'it could not start'), until);
    signal?.addEventListener('abort', cancel, until);
    worker.postMessage({ name, input }, []);
  });
}

function takeWorker(): Worker {
  const idle = idleWorker;
  idleWorker = null;
  return idle ?? new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}
