import { beforeEach, describe, expect, test } from 'vitest';
import { change } from '../../editor/changes.ts';
import { currentLevel, currentPlan, setFocus } from '../../editor/in-view.ts';
import { duplicateRecord, mergeSelectedRooms, nudge } from '../../editor/selection/actions.ts';
import { select } from '../../editor/selection/select.ts';
import { deleteThing, giveTilexToRoom, hideTilex, rename } from '../../editor/structure.ts';
import { HEX, SQUARE } from '../../grid/grid.ts';
import { countCells } from '../../grid/pattern.ts';
import { boxRegion } from '../../grid/region.ts';
import { addLevelLike } from '../../model/edits/levels.ts';
import { moveRoomToLevel, updateRoom } from '../../model/edits/rooms.ts';
import { roomsOf, tilexRegion } from '../../model/lookup.ts';
import { doorTool } from './build/doors.ts';
import { wallTool } from './build/walls.ts';
import { stairsTool } from './build/stairs.ts';
import { buildSettings } from './build/settings.ts';
import { symbolTool } from './build/symbols.ts';
import { drag, editor, game, start, tilexes } from './fixtures/drawing.ts';
import { choosePaint, paintSettings } from './settings.ts';
import { brushTool } from './tools/brush.ts';
import { eraserTool } from './tools/eraser.ts';
import { fillTool } from './tools/fill.ts';
import { lineTool, rectangleTool } from './tools/shapes.ts';

const [AREA, WEST, EAST] = [0, 1, 2];
const [RED, BLUE] = ['#ff0000', '#0000ff'];

const cellsOf = (tilex) => countCells(tilexRegion(game(), tilex));
const paints = () =>
  tilexes()
    .filter((it) => it.color)
    .map((it) => [it.room, it.color, cellsOf(it)]);
const items = () => tilexes().filter((it) => it.item);
const frontAt = (row, col) => currentPlan(editor).tilexesAt({ row, col }).at(-1);
const setRoom = (id, fields) => change(editor, '', (draft) => updateRoom(draft, id, fields));

function floor(from, to, paintMode = 'room', tool = rectangleTool) {
  paintSettings(editor).setState({ paintMode });
  drag(tool, from, to);
}

function paint(color, from, to, tool = rectangleTool) {
  choosePaint(editor, { color });
  drag(tool, from, to);
}

describe.each([SQUARE, HEX])('with two rooms on a $kind grid', (grid) => {
  beforeEach(() => {
    start(grid);
    floor([2, 2], [6, 6]);
    floor([2, 10], [6, 14]);
    paintSettings(editor).setState({ followsFloors: true });
  });

  test('paint that follows floors joins the one that it lands on, under the furniture, and else the area', () => {
    drag(symbolTool, [4, 4]);
    setFocus(editor, { type: 'room', id: EAST });
    paint(RED, [4, 3], [4, 11]);
    expect(paints()).toEqual([
      [WEST, RED, 4],
      [EAST, RED, 2],
      [AREA, RED, 3],
    ]);
    expect(frontAt(4, 4).item).toMatchObject({ symbol: 'chest' });
    expect(editor.viewport.getState().roomId).toBe(WEST);
  });

  test('unless it follows floors, paint goes into the active Room, and is erased there alone', () => {
    paintSettings(editor).setState({
      followsFloors: paintSettings(editor).getInitialState().followsFloors,
    });
    paint(RED, [4, 3], [4, 11]);
    expect([paints(), editor.viewport.getState().roomId]).toEqual([[[EAST, RED, 9]], EAST]);
    setFocus(editor, { type: 'room', id: WEST });
    drag(eraserTool, [4, 3]);
    expect(paints()).toEqual([[EAST, RED, 9]]);
  });

  test('paint that follows floors shows over an area that covers them', () => {
    paintSettings(editor).setState({ followsFloors: false });
    setFocus(editor, { type: 'room', id: AREA });
    paint(RED, [4, 3], [4, 11]);
    expect(paints()).toEqual([[AREA, RED, 9]]);
    paintSettings(editor).setState({ followsFloors: true });
    setFocus(editor, { type: 'room', id: WEST });
    paint(BLUE, [4, 4], [5, 4]);
    expect([frontAt(4, 4).color, frontAt(5, 4).color]).toEqual([BLUE, BLUE]);
  });

  test('Fill and the eraser work on the room under the pointer', () => {
    paint(RED, [2, 2], [3, 6]);
    setFocus(editor, { type: 'room', id: EAST });
    paint(BLUE, [2, 2], [2, 2], fillTool);
    setFocus(editor, { type: 'room', id: EAST });
    drag(eraserTool, [2, 2]);
    expect(paints()).toEqual([[WEST, BLUE, 9]]);
  });

  test.each(['paint', 'room'])(
    'the eraser, begun on an item, takes items alone (%s)',
    (paintMode) => {
      paint(RED, [2, 2], [6, 6]);
      for (const col of [3, 5]) drag(symbolTool, [4, col]);
      paintSettings(editor).setState({ paintMode });
      drag(eraserTool, [4, 3], [4, 6]);
      expect([items(), paints()]).toEqual([[], [[WEST, RED, 25]]]);
    },
  );

  test('an extension and a hallway stop at other floors', () => {
    floor([2, 5], [2, 12]);
    floor([4, 4], [4, 12], 'hallway', lineTool);
    expect(tilexes().map(cellsOf)).toEqual([28, 25, 3]);
    expect(currentPlan(editor).roomAt({ row: 4, col: 8 }).kind).toBe('hallway');
    expect(editor.viewport.getState().roomId).toBe(3);
  });

  test('floor shows over painted ground, and takes in the stairs that it covers', () => {
    paint(RED, [10, 0], [20, 20]);
    drag(stairsTool, [13, 3]);
    floor([12, 2], [15, 5]);
    expect(frontAt(12, 2)).toMatchObject({ room: 4, zOrder: 0 });
    expect(frontAt(13, 3)).toMatchObject({ room: 4, item: { type: 'stairs' } });
    expect(paints()).toEqual([[AREA, RED, 231]]);
  });

  test('hidden paint and items are neither joined, painted over, erased nor covered by a move', () => {
    paint(RED, [3, 3], [3, 5]);
    drag(symbolTool, [3, 4]);
    for (const { id } of tilexes().filter((it) => it.zOrder > 0)) hideTilex(editor, id, true);
    const hidden = () =>
      tilexes()
        .filter((it) => it.hidden)
        .map((it) => [it, cellsOf(it)]);
    const before = hidden();
    paint(BLUE, [4, 3], [4, 5]);
    paint(RED, [3, 3], [4, 3], brushTool);
    expect([frontAt(3, 3).color, frontAt(4, 3).color]).toEqual([RED, RED]);
    select(editor, boxRegion({ row: 4, col: 4, height: 1, width: 2 }));
    nudge(editor, -1, 0);
    editor.viewport.update({ selection: null });
    drag(eraserTool, [3, 3], [3, 5]);
    floor([3, 3], [3, 5], 'room', eraserTool);
    expect([hidden(), before.length]).toEqual([before, 2]);
  });

  test('merging keeps both room keys and both values of a property', () => {
    const key = { purpose: '', description: '', creatures: 'Rats', traps: '', treasure: '' };
    const light = (value) => [{ name: 'light', type: 'string', value }];
    setRoom(WEST, { key: { ...key, purpose: 'Crypt', traps: 'A pit' }, properties: light('dim') });
    setRoom(EAST, { key: { ...key, purpose: 'Shrine' }, properties: light('bright') });
    select(editor, boxRegion({ row: 4, col: 4, height: 1, width: 9 }));
    mergeSelectedRooms(editor);
    expect(game().rooms.records[EAST]).toMatchObject({
      key: { purpose: 'Shrine; Crypt', creatures: 'Rats', traps: 'A pit' },
      properties: [
        { name: 'light', value: 'bright' },
        { name: 'light 2', value: 'dim' },
      ],
    });
  });

  describe('when one is locked', () => {
    const eastDoor = () => currentLevel(editor).marks.filter((mark) => mark.room === EAST);
    beforeEach(() => {
      buildSettings(editor).setState({ door: 'portcullis' });
      drag(doorTool, [4, 9.45]);
      drag(symbolTool, [4, 12]);
      drag(symbolTool, [4, 4]);
      buildSettings(editor).setState({ door: 'door' });
      drag(doorTool, [4, 6.45]);
      setRoom(EAST, { locked: true });
    });

    test.each([
      ['deleting its door', () => deleteThing(editor, { type: 'mark', edge: eastDoor()[0] })],
      ['taking a Tilex out', () => giveTilexToRoom(editor, frontAt(4, 12).id, WEST)],
      ['putting a Tilex in', () => giveTilexToRoom(editor, frontAt(4, 4).id, EAST)],
      ['renaming its Tilex', () => rename(editor, { type: 'tilex', id: frontAt(4, 12).id }, 'Box')],
      ['hiding its Tilex', () => hideTilex(editor, frontAt(4, 12).id, true)],
      ['painting it', () => paint(RED, [3, 11], [3, 12])],
      ['erasing its item', () => drag(eraserTool, [4, 12])],
    ])('%s is refused', (_, act) => {
      const before = game();
      editor.notices.setState({ notices: [], reason: null });
      act();
      const { notices, reason } = editor.notices.getState();
      expect(reason ?? notices[0].text).toContain('“Room 2” is locked');
      expect(game()).toBe(before);
    });

    function moveOnto() {
      setFocus(editor, { type: 'room', id: WEST });
      nudge(editor, 0, 3);
    }

    function copyOnto() {
      setFocus(editor, { type: 'room', id: WEST });
      nudge(editor, 0, -2);
      duplicateRecord(editor, { type: 'room', id: WEST });
    }

    function comeFromAnotherLevel() {
      const other = change(editor, '', (draft) => addLevelLike(draft, currentLevel(editor))).id;
      change(editor, '', (draft) => moveRoomToLevel(draft, WEST, other));
      moveOnto();
      change(editor, '', (draft) => moveRoomToLevel(draft, WEST, 0));
      setFocus(editor, { type: 'level', id: 0 });
    }

    test.each([
      ['moved', moveOnto],
      ['copied', copyOnto],
      ['brought from another level', comeFromAnotherLevel],
    ])('its door stands when another is %s onto it', (_, act) => {
      const before = eastDoor();
      act();
      expect(currentPlan(editor).roomAt({ row: 4, col: 9 })).not.toBeNull();
      expect([eastDoor(), before.length]).toEqual([before, 1]);
    });
  });

  test('symbols repeat along a drag, once to a cell, and parts are mirrored', () => {
    paintSettings(editor).setState({ mirrorX: true });
    buildSettings(editor).setState({ placing: 'repeat' });
    drag(symbolTool, [20, 3], [20, 5]);
    drag(symbolTool, [20, 5], [20, 6]);
    const flips = items().map((it) => it.flipX);
    expect([flips.length, flips.filter(Boolean).length]).toEqual([8, 4]);
    drag(doorTool, [22, 3.45]);
    drag(wallTool, [24, 3.45]);
    expect(currentLevel(editor).marks.map(({ kind, col }) => [kind, col > 20])).toEqual([
      ['door', false],
      ['door', true],
      ['wall', false],
      ['wall', true],
    ]);
    expect(roomsOf(game(), currentLevel(editor))).toHaveLength(3);
  });
});
