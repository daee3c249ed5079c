import { expect, test } from 'vitest';
import { createDungeon } from '../../dungeon/generate.ts';
import { themeOfSeed } from '../../dungeon/plot/choose-story.ts';
import { roomsByPart } from '../../dungeon/plot/references.ts';
import { change } from '../../editor/changes.ts';
import { openGame } from '../../editor/open-game.ts';
import { updateRoom } from '../../model/edits/rooms.ts';
import { editor, game } from '../paint/fixtures/drawing.ts';
import { generate, typeSeed } from './generate.ts';

test.each([
  [false, '816'],
  [true, '814'],
])('with its climax locked (%s), the next one-shot has the theme of seed %s', (locked, seed) => {
  expect(themeOfSeed('816')).not.toBe(themeOfSeed('814'));
  openGame(editor, createDungeon({ preset: 'one-shot', seed: 814 }));
  const { id } = roomsByPart(game(), 0).get('climax');
  change(editor, 'Lock', (draft) => updateRoom(draft, id, { locked }));
  typeSeed(editor, '816');
  generate(editor);
  const { generator, plot } = game().levels.records[0];
  expect(generator.seed).toBe('816');
  expect([generator.settings.theme, plot.theme]).toEqual([themeOfSeed(seed), themeOfSeed(seed)]);
});
