import { expect, test } from 'vitest';
import { BLANK_ROOM, BLANK_TILEX } from '../model/blanks.ts';
import { allRecords } from '../model/table.ts';
import { digestOf } from './fixtures/digest.ts';
import pinned from './fixtures/generator-2.json' with { type: 'json' };
import { createDungeon } from './generate.ts';

// A short link holds only a seed and settings, so it relies on these.
test.each(pinned)('generator 2 still makes %s from %j', (digest, options) => {
  expect(digestOf(createDungeon(options))).toBe(digest);
});

test('generated records have the blanks’ values in all fields that the generator does not choose', () => {
  const game = createDungeon({ generator: 2, preset: 'keep', seed: 1 });
  const hallway = allRecords(game.rooms).find(({ kind }) => kind === 'hallway');
  const { id, tilexes, kind, path } = hallway;
  expect(hallway).toEqual({ ...BLANK_ROOM, id, tilexes, kind, path, generated: true });
  const floor = game.tilexes.records[tilexes[0]];
  const { row, col, height, width, pattern } = floor;
  const chosen = { id: tilexes[0], room: id, row, col, height, width, pattern };
  expect(floor).toEqual({ ...BLANK_TILEX, ...chosen });
});
