import { expect, test } from 'vitest';
import { exportFormat } from '../export-formats.ts';
import { showcase } from '../fixtures/showcase.ts';
import { settleOptions } from '../write.ts';
import { lossesOf } from './losses.ts';

const TOPICS = ['Round', 'Materials', 'night', 'title', 'Fences', 'Notes'];

test.for([
  ['png', ['Notes']],
  ['pdf', []],
  ['uvtt', ['title', 'Fences', 'Notes']],
  ['foundry', ['title', 'Fences']],
  ['tmx', ['Round', 'Materials', 'night', 'title']],
  ['csv', ['Round', 'Materials', 'night', 'title', 'Notes']],
  ['gridwright', []],
] as const)('%s lists what it loses of a painted map at night', ([id, topics]) => {
  const [game, format] = [showcase(), exportFormat(id)];
  const lost = lossesOf(game, format, settleOptions(game, format, {})).join();
  expect(TOPICS.filter((topic) => lost.includes(topic))).toEqual(topics);
});
