import { expect, test } from 'vitest';
import { change, undo } from '../../editor/changes.ts';
import { openGame } from '../../editor/open-game.ts';
import { entryById } from '../../farm/catalogue/catalogue.ts';
import { tally } from '../../farm/coverage.ts';
import { removePieces } from '../../farm/edits.ts';
import { onField, onMap, soil } from '../../farm/fixtures/farms.ts';
import { flagsOn } from '../../farm/forbidden.ts';
import { builtInSprinkler } from '../../farm/reach.ts';
import { Survey } from '../../farm/survey.ts';
import { cellRegion } from '../../grid/region.ts';
import { createRandom } from '../../model/random.ts';
import { drag, editor, game } from '../paint/fixtures/drawing.ts';
import { buildTool, sprinklerTool } from './placing-tools.ts';
import { farmSettings } from './settings.ts';

const survey = () => new Survey(game(), 0);
const places = () => survey().pieces.map(({ row, col }) => `${row} ${col}`);

function build(id, from, to = from, isBoxed = false) {
  farmSettings(editor).setState({ thing: entryById(id).item, isBoxed });
  drag(buildTool, from, to);
}

test.each([
  ['keg', [2, 2], [2, 5], ['2 2', '2 3', '2 4', '2 5']],
  ['apple-tree', [7, 7], [3, 2], ['7 7', '7 4', '4 7', '4 4']],
  ['oak-tree', [1, 1], [5, 1], ['1 1', '3 1', '5 1']],
  ['torch', [0, 10], [0, 30], ['0 10', '0 11']],
  ['scarecrow', [1, 1], [4, 6], ['4 6']],
])('a drag with %s in hand is one step, and keeps its spacing', (id, from, to, expected) => {
  openGame(editor, onField(soil(12, 12)));
  build(id, from, to);
  expect(places()).toEqual(expected);
  undo(editor);
  expect(places()).toEqual([]);
});

test('a block of sprinklers waters no tile twice', () => {
  openGame(editor, onField(soil(10, 15)));
  farmSettings(editor).setState({ model: builtInSprinkler('iridium') });
  drag(sprinklerTool, [2, 2], [9, 14]);
  expect(tally(survey())).toMatchObject({ sprinklers: 6, watered: 144, doublyWatered: 0 });
});

test('a row goes round water and what stands, and crab pots take only the water', () => {
  openGame(editor, onField(['..~~..']));
  build('chest', [0, 4]);
  build('keg', [0, 0], [0, 5]);
  expect(places()).toEqual(['0 4', '0 0', '0 1', '0 5']);
  build('crab-pot', [0, 0], [0, 5]);
  expect(places().slice(4)).toEqual(['0 2', '0 3']);
});

test('a warning stays after its placement, and goes with the next change', () => {
  openGame(editor, onField(['..~~..']));
  build('scarecrow', [0, 2]);
  expect(editor.notices.getState().reason).toMatch('in the water');
  change(editor, '', (draft) => removePieces(draft, 0, cellRegion({ row: 0, col: 2 }), () => true));
  expect(editor.notices.getState().reason).toBeNull();
});

test('a fence outlines a pen where a path fills the rectangle', () => {
  const counts = ['wood-fence', 'gravel-path'].map((id) => {
    openGame(editor, onField(soil(12, 12)));
    build(id, [1, 1], [5, 6], true);
    return 144 - tally(survey()).dry;
  });
  expect(counts).toEqual([18, 30]);
});

test('no block puts anything where the game would refuse it', () => {
  openGame(editor, onMap('riverland', {}));
  const random = createRandom(5);
  for (const id of ['keg', 'cherry-tree', 'bee-house', 'pine-tree', 'giant-melon', 'keg']) {
    const from = [random.integer(8, 20), random.integer(45, 60)];
    const old = new Set(survey().pieces.map((piece) => piece.id));
    build(id, from, [from[0] + 14, from[1] + 14]);
    const after = survey();
    const added = after.pieces.filter((piece) => !old.has(piece.id));
    expect(flagsOn(after, added)).toEqual([]);
  }
  expect(survey().pieces.length).toBeGreaterThan(100);
});

test('a flower in hand says how many hives reach it', () => {
  openGame(editor, onField(soil(12, 12)));
  build('bee-house', [0, 0], [0, 11]);
  farmSettings(editor).setState({ thing: entryById('fairy-rose').item });
  const at = (row) => buildTool.hover(editor, { cell: { row, col: 5 } }).measure;
  expect([3, 5, 6].map(at)).toEqual(
    ['5 bee houses', '1 bee house', '0 bee houses'].map((hives) => `in reach of ${hives}`),
  );
});
