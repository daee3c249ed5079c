import { beforeEach, expect, test, vi } from 'vitest';
import { change, redo, undo } from '../../editor/changes.ts';
import { copy, cut, pasteByAsking } from '../../editor/clipboard/clipboard.ts';
import { currentLevel, setFocus } from '../../editor/in-view.ts';
import { openGame } from '../../editor/open-game.ts';
import { duplicateRecord, duplicateSelection, nudge } from '../../editor/selection/actions.ts';
import { deleteThing } from '../../editor/structure.ts';
import { inspectTool } from '../../editor/tools/point.ts';
import { entryById } from '../../farm/catalogue/catalogue.ts';
import { addPieces } from '../../farm/edits.ts';
import { createFarmGame } from '../../farm/maps/maps.ts';
import { piecesOf } from '../../farm/pieces.ts';
import { billOf } from '../../farm/report/bill.ts';
import { changesOf } from '../../farm/report/changes.ts';
import { sectionsOf } from '../../farm/report/sheet.ts';
import { addLevelsOf } from '../../formats/merge.ts';
import { updateTilex } from '../../model/edits/tilexes.ts';
import { catalogueId } from '../../model/farm-items.ts';
import { levelsOf } from '../../model/lookup.ts';
import type { Tilex } from '../../model/records.ts';
import { createRandom } from '../../model/random.ts';
import { allRecords } from '../../model/table.ts';
import { checkGame } from '../../model/validate.ts';
import { drag, editor, game } from '../paint/fixtures/drawing.ts';
import { FARM_COMMANDS } from './commands.ts';
import { FARM_HABITS } from './habits.ts';
import { GO_OUTSIDE, goInsideAt } from './interiors.ts';
import { currentSurvey } from './settings.ts';

const SITE = { row: 30, col: 20 };
const names = () => levelsOf(game()).map(({ name }) => name);
const owners = () => allRecords(game().tilexes).filter(({ interior }) => interior !== undefined);
const pick = ({ id }) => setFocus(editor, { type: 'tilex', id });
const become = ({ id }, tier) =>
  change(editor, '', (draft) => updateTilex(draft, id, { item: entryById(tier).item }));

function put(id, cell) {
  const { item, height, width } = entryById(id);
  const levelId = currentLevel(editor).id;
  change(editor, '', (draft) => addPieces(draft, levelId, [{ ...cell, height, width, item }]));
}

function contentsOf({ interior }) {
  const level = levelsOf(game()).find(({ farm }) => farm.inside === interior);
  return piecesOf(game(), level).map(({ item, row, col }) => `${catalogueId(item)} ${row},${col}`);
}

function startWith(building = 'shed', machine = 'keg', cell = { row: 5, col: 2 }) {
  openGame(editor, createFarmGame('standard'));
  put(building, SITE);
  goInsideAt(editor, SITE);
  put(machine, cell);
  GO_OUTSIDE.run(editor);
}

beforeEach(() => {
  let text = '';
  const clipboard = { writeText: async (next) => (text = next), readText: async () => text };
  vi.stubGlobal('navigator', { clipboard });
  editor.shell.setState({ habits: FARM_HABITS });
  startWith();
});

test('a building, the cave and the cellar each get one Level, and the way out leads back', () => {
  for (const cell of [SITE, { row: 5, col: 34 }, { row: 13, col: 60 }, { row: 5, col: 34 }]) {
    goInsideAt(editor, cell);
    expect(currentLevel(editor).id).not.toBe(0);
    GO_OUTSIDE.run(editor);
    expect(currentLevel(editor).id).toBe(0);
  }
  expect(names()).toEqual(['Standard Farm', 'Shed', 'Farm Cave', 'Cellar']);
});

test('an interior moves with its building, goes with it, and comes back with undo', () => {
  drag(inspectTool, [31, 21], [41, 25]);
  expect(owners()).toMatchObject([{ row: 40, col: 24 }]);
  deleteThing(editor, { type: 'tilex', id: owners()[0].id });
  expect(names()).toEqual(['Standard Farm']);
  undo(editor);
  expect(owners().map(contentsOf)).toEqual([['keg 5,2']]);
});

test('a copy has an interior of its own', () => {
  duplicateSelection(editor);
  nudge(editor, 5, 0);
  goInsideAt(editor, owners()[1]);
  put('loom', { row: 6, col: 6 });
  expect(owners().map(contentsOf)).toEqual([['keg 5,2'], ['keg 5,2', 'loom 6,6']]);
  expect(names()).toEqual(['Standard Farm', 'Shed', 'Shed 2']);
});

const billed = () =>
  billOf(currentSurvey(editor)).materials.map(({ name, count }) => `${count} ${name}`);
const SHED_AND_KEG = ['15000 gold', '330 wood', '1 copper bar', '1 iron bar', '1 oak resin'];

test('the farm’s bill and sheet count what is planned indoors, until it is built', () => {
  expect(billed()).toEqual(SHED_AND_KEG);
  expect(sectionsOf(currentSurvey(editor))).toContainEqual({
    heading: 'Inside: Shed',
    lines: ['Craft 1 keg'],
  });
  FARM_COMMANDS.built.run(editor);
  expect(billed()).toEqual([]);
});

test('the machines of a standing shed are billed for its copy, and not for a move', async () => {
  FARM_COMMANDS.built.run(editor);
  await cut(editor);
  await pasteByAsking(editor, { row: 45, col: 20 });
  expect(billed()).toEqual([]);
  duplicateSelection(editor);
  nudge(editor, 5, 0);
  expect(billed()).toEqual(SHED_AND_KEG);
  undo(editor);
  await copy(editor);
  await pasteByAsking(editor, { row: 25, col: 40 });
  expect(billed()).toContain(`${owners().length - 1} oak resin`);
});

test('a cut building is pasted with its contents, into another game too', async () => {
  await cut(editor);
  startWith('shed', 'loom');
  await pasteByAsking(editor, { row: 45, col: 20 });
  expect(owners().map(contentsOf)).toEqual([['loom 5,2'], ['keg 5,2']]);
});

test('an upgrade keeps the contents, and moves them out of new walls and fixtures', () => {
  startWith('coop', 'keg', { row: 3, col: 2 });
  become(owners()[0], 'big-coop');
  expect(levelsOf(game())[1]).toMatchObject({ name: 'Big Coop', width: 16 });
  expect(contentsOf(owners()[0]).toSorted()).toEqual([
    'feed-hopper 3,3',
    'incubator 3,2',
    'keg 4,2',
  ]);
  goInsideAt(editor, SITE);
  expect(changesOf(currentSurvey(editor)).craft).toMatchObject([{ item: { variant: 'keg' } }]);
  undo(editor);
  expect(contentsOf(owners()[0])).toEqual(['feed-hopper 3,3', 'keg 3,2']);

  startWith('big-shed', 'keg', { row: 15, col: 17 });
  become(owners()[0], 'shed');
  expect(contentsOf(owners()[0])).toEqual(['keg 12,11']);
});

test.each([1, 2, 3, 4])('after random edits %i, buildings and interiors pair off', async (seed) => {
  const random = createRandom(seed);
  const first = game();
  const paste = () => pasteByAsking(editor, { row: random.integer(20, 50), col: 30 });
  const edits: ((shed: Tilex) => unknown)[] = [
    () => duplicateSelection(editor),
    () => nudge(editor, 1, 0),
    () => copy(editor).then(paste),
    () => cut(editor).then(paste),
    (shed) => owners().length > 1 && deleteThing(editor, { type: 'tilex', id: shed.id }),
    (shed) => become(shed, random.pick(['shed', 'big-shed'])),
    (shed) => names().length < 8 && duplicateRecord(editor, { type: 'level', id: shed.level }),
    () => change(editor, '', (draft) => addLevelsOf(draft, first)),
    () => [undo(editor), redo(editor)],
  ];
  for (let step = 0; step < 20; step++) {
    const shed = random.pick(owners());
    editor.viewport.update({ selection: null });
    pick(shed);
    await random.pick(edits)(shed);
    checkGame(game());
    const rooms = levelsOf(game()).filter(({ farm }) => farm.inside !== undefined);
    const ofRooms = rooms.map(({ farm }) => `${farm.inside} ${farm.map}`);
    const ofOwners = owners().map(({ interior, item }) => `${interior} ${catalogueId(item)}`);
    expect(ofRooms.toSorted()).toEqual(ofOwners.toSorted());
    expect(new Set(ofOwners).size).toBe(ofOwners.length);
    expect(owners().map(contentsOf)).toEqual(owners().map(() => ['keg 5,2']));
  }
});
