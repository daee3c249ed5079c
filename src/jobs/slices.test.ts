import { expect, test } from 'vitest';
import { joinSlices, slicesOf } from './slices.ts';

const records = (length) => Array.from({ length }, (_, id) => (id % 7 ? { id } : null));

test('messages with long lists travel in small parts, and arrive whole and in order', () => {
  const level = { marks: records(2001), rooms: [1, 2] };
  const messages = [
    { input: { game: { levels: { records: [level] }, tilexes: { records: records(9000) } } } },
    { bytes: new Uint8Array(5000), list: records(3) },
  ];
  const slices = messages.flatMap(slicesOf);
  expect(slices.map(({ elements }) => elements?.length ?? 'head')).toEqual([
    'head',
    2000,
    1,
    2000,
    2000,
    2000,
    2000,
    1000,
    'head',
  ]);
  const received = [];
  const receive = joinSlices((message) => received.push(message));
  for (const slice of slices) receive(structuredClone(slice));
  expect(received).toEqual(messages);
});
