import type { Job, JobMessage } from './job.ts';
import { performJob } from './perform.ts';
import { JOBS } from './table.ts';

type Loader = () => Promise<{ default: Job<never, unknown, unknown> }>;

const send = (message: JobMessage) => postMessage(message);

// `runJob` has checked each input against its job's type.
addEventListener('message', ({ data }: MessageEvent<{ name: keyof typeof JOBS; input: never }>) => {
  const load: Loader = JOBS[data.name];
  void performJob(load, data.input, send);
});
