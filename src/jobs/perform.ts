import { messageOf, Refusal } from '../model/refusal.ts';
import type { Job, JobMessage } from './job.ts';

const PROGRESS_INTERVAL_MS = 50;

/** The worker's side of a job: does it, and sends everything that comes of it. */
export async function performJob<Input>(
  load: () => Promise<{ default: Job<Input, unknown, unknown> }>,
  input: Input,
  send: (message: JobMessage) => void,
): Promise<void> {
  let last = { time: -Infinity, label: '' };
  function progress(fraction: number, label = ''): void {
    const time = performance.now();
    if (label === last.label && time - last.time < PROGRESS_INTERVAL_MS) return;
    last = { time, label };
    send({ kind: 'progress', progress: { fraction, label } });
  }
  const partial = (result: unknown) => send({ kind: 'partial', result });

  try {
    const { default: job } = await load();
    send({ kind: 'done', result: await job(input, { progress, partial }) });
  } catch (error) {
    send({ kind: error instanceof Refusal ? 'refused' : 'failed', message: messageOf(error) });
  }
}
