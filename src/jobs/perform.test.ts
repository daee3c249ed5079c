import { expect, test } from 'vitest';
import { Refusal } from '../model/refusal.ts';
import { performJob } from './perform.ts';

async function messagesOf(job) {
  const messages = [];
  await performJob(
    async () => ({ default: job }),
    20,
    (message) => messages.push(message),
  );
  return messages;
}

test('progress, partial results and the result arrive in order', async () => {
  const messages = await messagesOf((input, report) => {
    report.progress(0.5, 'Digging');
    report.partial(input);
    return input + 1;
  });
  expect(messages).toEqual([
    { kind: 'progress', progress: { fraction: 0.5, label: 'Digging' } },
    { kind: 'partial', result: 20 },
    { kind: 'done', result: 21 },
  ]);
});

test('a flood of progress is thinned, but a new stage always gets through', async () => {
  const messages = await messagesOf((_, report) => {
    for (let step = 0; step < 10_000; step++) report.progress(step / 10_000, 'Digging');
    report.progress(1, 'Stocking');
  });
  expect(messages.length).toBeLessThan(1000);
  expect(messages.at(-2).progress.label).toBe('Stocking');
});

test.each([
  [new Refusal('Too big.'), 'refused'],
  [new RangeError('Too big.'), 'failed'],
])('%s is reported as %s', async (error, kind) => {
  expect(await messagesOf(() => Promise.reject(error))).toEqual([{ kind, message: 'Too big.' }]);
});
