import { beforeEach, expect, test } from 'vitest';
import { createDungeon } from '../../dungeon/generate.ts';
import { playsPart } from '../../dungeon/plot/references.ts';
import { renumberRooms } from '../../dungeon/renumber.ts';
import { change, commitGame } from '../../editor/changes.ts';
import { setFocus } from '../../editor/in-view.ts';
import { openGame } from '../../editor/open-game.ts';
import { cancelGesture, movePointer, pressPointer, setTool } from '../../editor/tools/gestures.ts';
import { framedItem } from '../../editor/tools/handles.ts';
import { HEX } from '../../grid/grid.ts';
import { boxRegion, regionCells, regionHas } from '../../grid/region.ts';
import { floodRegion } from '../../grid/shapes.ts';
import { createGame, updateLevel } from '../../model/edits/levels.ts';
import { addTilex } from '../../model/edits/tilexes.ts';
import { cellar } from '../../plan/play/fixtures/cellar.ts';
import { tokensInSight } from '../../plan/play/feed.ts';
import { cellsInSight } from '../../plan/play/seeing.ts';
import { walk } from '../../plan/play/walking.ts';
import { changeSettings, generate } from '../dungeon/generate.ts';
import { drag, editor, game, pointerAt, tilexes } from '../paint/fixtures/drawing.ts';
import { changeToken, startAtEntrance } from './actions.ts';
import { partyPlan, playHere, showPlayedDoors, travel } from './session.ts';
import { fogBrushTool, fogRectangleTool, fogRoomTool } from './tools/fog.ts';
import { creatureTool, partyTool } from './tools/place.ts';
import { playTool } from './tools/play.ts';
import { workspace } from './workspace.ts';

const knows = (row, col) => regionHas(playHere(editor).explored, row, col);
const known = () => regionCells(playHere(editor).explored).length;
const party = () => playHere(editor).tokens[0];
const shown = () =>
  tokensInSight(partyPlan(editor), playHere(editor), true).map(({ name }) => name);
const useDoor = () => drag(playTool, [3, 6.45]);

beforeEach(() => {
  movePointer(editor, null);
  openGame(editor, cellar());
  return showPlayedDoors(editor);
});

test('a click reveals a room, and its hallway as far as can be seen', () => {
  expect(known()).toBe(0);
  drag(fogRoomTool, [4, 8]);
  expect([knows(5, 11), knows(2, 20), knows(2, 28), knows(3, 6)]).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('the brush and the rectangle are a step each, in a history apart from the map’s', () => {
  change(editor, 'Rename', (draft) => updateLevel(draft, 0, { name: 'Renamed' }));
  drag(fogRectangleTool, [1, 1], [2, 3]);
  drag(fogBrushTool, [8, 8], [8, 10]);
  expect(known()).toBe(6 + 15);
  travel(editor, 'past');
  expect([known(), game().levels.records[0].name]).toEqual([6, 'Renamed']);
  editor.document.undo();
  expect([known(), game().levels.records[0].name]).toEqual([6, 'Level 1']);
});

test('the party passes neither a shut door nor a secret one until it is opened', () => {
  startAtEntrance(editor);
  drag(playTool, [2, 2], [3, 8]);
  drag(playTool, [2, 2], [7, 4]);
  expect([party().row, party().col, known()]).toEqual([2, 2, 20]);
  drag(playTool, [5.45, 4]);
  expect(known()).toBe(20);
  drag(playTool, [5.45, 4]);
  drag(playTool, [2, 2], [7, 4]);
  expect([party().row, party().col, known()]).toEqual([7, 4, 35]);
});

test('a creature shows only when it is not hidden and is in sight, and its room stays known', () => {
  drag(partyTool, [3, 3]);
  drag(creatureTool, [3, 9]);
  useDoor();
  expect(shown()).toEqual(['Party']);
  changeToken(editor, playHere(editor).tokens[1], { hidden: false });
  expect(shown()).toEqual(['Party', 'Creature']);
  useDoor();
  expect([shown(), knows(3, 9)]).toEqual([['Party'], true]);
});

test('a cancelled drag takes back what it revealed', () => {
  drag(partyTool, [3, 3]);
  useDoor();
  const before = playHere(editor);
  setTool(editor, playTool);
  pressPointer(editor, pointerAt([3, 3]));
  movePointer(editor, pointerAt([2, 11]));
  expect(knows(2, 15)).toBe(true);
  cancelGesture(editor);
  expect(playHere(editor)).toBe(before);
});

test('stairs take the party down, and undo brings it back', () => {
  drag(partyTool, [3, 8]);
  drag(playTool, [3, 8], [4, 10]);
  expect([editor.viewport.getState().levelId, known()]).toEqual([1, 30]);
  travel(editor, 'past');
  expect([editor.viewport.getState().levelId, party().col]).toEqual([0, 8]);
});

test('a way does not zigzag', () => {
  useDoor();
  const way = walk(partyPlan(editor), { row: 5, col: 2 }, { row: 3, col: 11 }, 20);
  expect(way.map(({ row }) => row)).toEqual(way.map(({ row }) => row).toSorted((a, b) => b - a));
  expect([way.length, way.at(-2).row]).toEqual([10, 3]);
});

test('a view through a doorway is one unbroken beam', () => {
  useDoor();
  const plan = partyPlan(editor);
  for (const cell of regionCells(cellsInSight(plan, { x: 4.5, y: 3.5 }, 2))) {
    const seen = cellsInSight(plan, plan.grid.centre(cell), 12);
    const joined = floodRegion(plan.grid, seen, cell, (_row, _col, _side, row, col) =>
      regionHas(seen, row, col),
    );
    expect(regionCells(joined)).toEqual(regionCells(seen));
  }
});

test('on an overland map the party sees only the hexes beside it', () => {
  openGame(editor, createGame('', { grid: HEX, distance: 6, distanceUnit: 'miles' }));
  drag(partyTool, [8, 8]);
  expect(known()).toBe(7);
});

test('the sign in a one-shot’s last room puts down its villain', () => {
  openGame(editor, createDungeon({ generator: 2, preset: 'one-shot', seed: 7 }));
  const sign = tilexes().find(
    ({ item, room }) =>
      item?.symbol === 'monster' && playsPart(game().rooms.records[room], 'climax'),
  );
  drag(playTool, [sign.row, sign.col]);
  expect(game().levels.records[0].plot.villain).toMatch(new RegExp(party().name, 'i'));
});

test('play outlives new numbers, furniture and a regenerated part, but not a new dungeon', async () => {
  openGame(editor, createDungeon({ generator: 2, preset: 'one-shot', seed: 7 }));
  startAtEntrance(editor);
  const { tokens, explored } = playHere(editor);
  async function expectAfter(act: () => void, expected: object) {
    const { levels } = game();
    act();
    await expect.poll(() => game().levels !== levels).toBe(true);
    expect(playHere(editor)).toMatchObject(expected);
  }
  const selection = boxRegion({ row: 0, col: 14, height: 22, width: 14 });
  for (const act of [
    () => changeSettings(editor, { furniture: false }),
    () => commitGame(editor, 'Renumber', renumberRooms(game(), 'letters').game),
    () => {
      editor.viewport.update({ selection });
      generate(editor);
    },
    () => editor.document.undo(),
  ]) {
    await expectAfter(act, { tokens, explored });
  }
  editor.viewport.update({ selection: null });
  const offers = () => editor.notices.getState().notices.filter(({ action }) => action);
  expect(offers()).toEqual([]);
  await expectAfter(() => generate(editor), { tokens: [] });
  await expectAfter(() => generate(editor), { tokens: [] });
  expect(offers()).toMatchObject([{ text: expect.stringContaining('start afresh') }]);
  await expectAfter(() => offers()[0].action.run(), { tokens, explored });
  expect(offers()).toEqual([]);
});

test('an item that was chosen for editing has no frame in play', () => {
  const item = { type: 'symbol', symbol: 'chest', secret: false };
  change(editor, 'Place', (draft) => addTilex(draft, 0, { row: 3, col: 3, item }));
  setFocus(editor, { type: 'tilex', id: game().tilexes.records.length - 1 });
  const framed = () => framedItem(game(), editor.viewport.getState().focus);
  expect(framed().item).toEqual(item);
  workspace.setUp(editor);
  expect(framed()).toBeNull();
  expect(editor.viewport.getState().isPicked).toBe(false);
});
