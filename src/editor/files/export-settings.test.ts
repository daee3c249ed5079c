import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { EXPORT_FORMATS, exportFormat } from '../../formats/export-formats.ts';
import { open } from '../../formats/fixtures/files.ts';
import { dungeon, twoRooms } from '../../formats/fixtures/games.ts';
import { VIEWS } from '../../plan/audiences.ts';
import {
  firstSettings,
  formatsFor,
  NO_PASSING_CHOICES,
  settled,
  withChange,
} from './export-settings.ts';
import { traitsOf } from './map-traits.ts';

const subject = (game, audience = 'master') => ({
  game,
  levelId: 0,
  selection: null,
  audience,
  traits: traitsOf(game, 0),
});
const after = (...changes) => changes.reduce(withChange, firstSettings('en'));

test('no change of format, size or layout, and no reopening, reveals more than was chosen', () => {
  const anyChange = fc.oneof(
    fc.record({ format: fc.constantFrom(...EXPORT_FORMATS) }),
    fc.record({ sizing: fc.constantFrom('automatic', 70, 'pixels', 'print') }),
    fc.record({ layout: fc.constantFrom('key', 'inch') }),
    fc.constant(NO_PASSING_CHOICES),
  );
  const anyView = fc.constantFrom(...VIEWS);
  const game = twoRooms();
  const holds = fc.property(
    anyView,
    fc.boolean(),
    fc.array(anyChange),
    (view, inDialog, changes) => {
      const settings = after(...(inDialog ? [{ view }] : []), ...changes);
      const used = settled(settings, subject(game, inDialog ? 'master' : view)).view;
      expect(VIEWS.indexOf(used)).toBeGreaterThanOrEqual(VIEWS.indexOf(view));
    },
  );
  fc.assert(holds, { seed: 12 });
});

test('the game master’s view can be chosen for a tabletop, but does not follow there from a picture', () => {
  const [uvtt, master] = [{ format: exportFormat('uvtt') }, { view: 'master' }];
  const viewAfter = (...changes) => settled(after(...changes), subject(twoRooms())).view;
  expect(viewAfter(master, uvtt)).toBe('battle');
  expect(viewAfter(uvtt, master, { sizing: 140 })).toBe('master');
});

test('the part does not carry over to another format', () => {
  const settings = after({ scope: 'level' }, { format: exportFormat('gridwright') });
  expect(settled(settings, subject(dungeon({ levels: 2 }))).scope).toBe('all');
});

test('formats and options suit what the map holds', async () => {
  const leftOut = (game) =>
    EXPORT_FORMATS.filter((format) => !formatsFor(subject(game)).includes(format)).map(
      ({ id }) => id,
    );
  const { game: farm } = await open({ 'farm.txt': '..~\n.,#\n' });
  expect(leftOut(twoRooms())).toEqual([]);
  expect(leftOut(dungeon({ grid: 'hex' }))).toEqual(['uvtt']);
  expect(leftOut(farm)).toEqual(['markdown', 'uvtt', 'foundry']);

  const forTable = after(
    { format: exportFormat('uvtt'), sizing: 70, layout: 'inch' },
    { view: 'handout' },
  );
  expect(settled(forTable, subject(farm))).toMatchObject({
    format: { id: 'png' },
    sizing: 'automatic',
    layout: 'poster',
    view: 'master',
  });
});
