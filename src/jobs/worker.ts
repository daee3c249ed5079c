import type { Job, JobMessage } from './job.ts';
import { performJob } from './perform.ts';
import { joinSlices, slicesOf } from './slices.ts';
import { JOBS } from './table.ts';

type Loader = () => Promise<{ default: Job<never, unknown, unknown> }>;

function send(message: JobMessage): void {
  for (const slice of slicesOf(message)) postMessage(slice);
}

// `Workers.run` has checked each input against its job's type.
const receive = joinSlices(({ name, input }: { name: keyof typeof JOBS; input: never }) => {
  const load: Loader = JOBS[name];
  void performJob(load, input, send);
});

addEventListener('message', ({ data }) => receive(data));
