import { beforeEach, describe, expect, test } from 'vitest';
import { change } from '../../editor/changes.ts';
import { isAvailable } from '../../editor/commands/command.ts';
import { getCommand } from '../../editor/commands/table.ts';
import { currentLevel } from '../../editor/in-view.ts';
import { selectTool } from '../../editor/selection/tools.ts';
import { inspectTool } from '../../editor/tools/point.ts';
import { SQUARE } from '../../grid/grid.ts';
import { countCells } from '../../grid/pattern.ts';
import { cellRegion } from '../../grid/region.ts';
import { paintCells, paintOf } from '../../model/edits/paint.ts';
import { canLink, linkEnds, relink, setStairsDirection } from '../../model/edits/relink.ts';
import { placeTilex, resizeTilex, setRoomKind } from '../../model/edits/reshape.ts';
import { updateRoom } from '../../model/edits/rooms.ts';
import { floorRegion, getRoom, mainTilex, roomsOf } from '../../model/lookup.ts';
import { allRecords } from '../../model/table.ts';
import { doorTool } from './build/doors.ts';
import { markerTool } from './build/markers.ts';
import { stairsTool } from './build/stairs.ts';
import { stubClipboard } from './fixtures/clipboard.ts';
import { drag, editor, game, start, tilexes } from './fixtures/drawing.ts';
import { choosePaint, paintSettings } from './settings.ts';
import { brushTool } from './tools/brush.ts';
import { eraserTool } from './tools/eraser.ts';
import { rectangleTool } from './tools/shapes.ts';

stubClipboard();

const level = () => currentLevel(editor);
const named = (name) => roomsOf(game(), level()).find((room) => room.name === name);
const doors = () =>
  level().marks.map(({ row, col, room }) => [row, col, getRoom(game(), room).name]);
const run = (id) => getCommand(id).run(editor);
const stairs = () => allRecords(game().tilexes).filter(({ item }) => item?.type === 'stairs');

beforeEach(() => {
  start(SQUARE);
  paintSettings(editor).setState({ paintMode: 'room' });
  drag(rectangleTool, [2, 2], [6, 7]);
  drag(rectangleTool, [2, 8], [6, 12]);
  drag(doorTool, [4, 7.45]);
});

describe('a door in a shared wall', () => {
  test.each([
    ['Room 1', [3, 3]],
    ['Room 2', [3, 10]],
  ])('moves with %s', (name, [row, col]) => {
    drag(inspectTool, [row, col], [row + 10, col]);
    expect(doors()).toEqual([[14, 7, name]]);
  });

  test('goes with a selection of the room that does not own it', () => {
    drag(selectTool, [2, 8], [6, 12]);
    drag(selectTool, [3, 10], [13, 10]);
    expect(doors()).toEqual([[14, 7, 'Room 2']]);
  });

  test('is copied with either room', async () => {
    drag(inspectTool, [3, 10]);
    await run('duplicate');
    expect(doors().map(([row, col]) => [row, col])).toEqual([
      [4, 7],
      [4, 12],
    ]);
  });

  test('stays with a locked neighbour too', () => {
    change(editor, 'Lock', (draft) => updateRoom(draft, named('Room 1').id, { locked: true }));
    drag(inspectTool, [3, 10], [13, 10]);
    expect(doors()).toEqual([
      [4, 7, 'Room 1'],
      [14, 7, 'Room 2'],
    ]);
  });
});

test('Delete and Cut take a Room that was picked, and not one that was only painted in', () => {
  const offered = () => ['delete', 'cut'].map((id) => isAvailable(editor, getCommand(id)));
  drag(inspectTool, [3, 3]);
  expect(offered()).toEqual([true, true]);
  choosePaint(editor, { color: '#ff0000' });
  drag(brushTool, [3, 3], [3, 5]);
  expect(offered()).toEqual([false, false]);
});

test('erasing paint spares the markers that it crosses or begins on', () => {
  choosePaint(editor, { color: '#ff0000' });
  drag(inspectTool, [3, 3]);
  drag(brushTool, [3, 2], [3, 7]);
  drag(markerTool, [3, 4]);
  drag(eraserTool, [3, 2], [3, 7]);
  drag(eraserTool, [3, 4]);
  expect(tilexes().filter(({ zOrder }) => zOrder > 0)).toMatchObject([
    { item: { type: 'marker' } },
  ]);
});

describe('linked stairs', () => {
  beforeEach(() => drag(stairsTool, [3, 3]));
  const links = () => stairs().map(({ item }) => item.link);

  test('are linked again when their room is cut and pasted, but not to a second copy', async () => {
    drag(inspectTool, [5, 5]);
    await run('cut');
    expect(links()).toEqual([null]);
    await run('paste-in-place');
    const [link] = links();
    expect(link).not.toBeNull();
    expect(links()).toEqual([link, link]);
    await run('paste');
    expect(links()).toEqual([link, link, null]);
  });

  test('never go the same way, and can be parted and joined', () => {
    const ways = () =>
      stairs()
        .toSorted((a, b) => a.level - b.level)
        .map(({ item }) => item.direction);
    const upper = () => ({ level: 0, tilex: stairs().find((each) => each.level === 0) });
    change(editor, 'Turn', (draft) => setStairsDirection(draft, upper().tilex.id, 'up'));
    expect(ways()).toEqual(['up', 'down']);
    change(editor, 'Part', (draft) => relink(draft, upper(), null));
    expect(links()).toEqual([null, null]);
    const lower = linkEnds(game()).find((end) => canLink(upper(), end));
    change(editor, 'Join', (draft) => relink(draft, upper(), lower));
    expect(ways()).toEqual(['down', 'up']);
    expect(links()).toEqual([game().nextLink - 1, game().nextLink - 1]);
  });
});

describe('in the inspector', () => {
  const floor = () => mainTilex(game(), named('Room 2'));
  const floorCells = () => countCells(floorRegion(game(), named('Room 2')));

  test('a floor’s column takes its door and its furniture along', () => {
    drag(markerTool, [3, 10]);
    change(editor, 'Move', (draft) => placeTilex(draft, floor().id, { row: 2, col: 20 }));
    expect(doors()).toEqual([[4, 19, 'Room 2']]);
    expect(tilexes().find(({ item }) => item)).toMatchObject({ row: 3, col: 22 });
  });

  test('a floor’s width adds floor, and takes it away with what stood there', () => {
    drag(markerTool, [3, 12]);
    change(editor, 'Widen', (draft) => resizeTilex(draft, floor().id, { width: 8 }));
    expect(floorCells()).toBe(40);
    change(editor, 'Narrow', (draft) => resizeTilex(draft, floor().id, { width: 2 }));
    expect(floorCells()).toBe(10);
    expect(tilexes().filter(({ item }) => item)).toEqual([]);
  });

  test('a room that was painted while it was an area comes back without holes', () => {
    const { id } = named('Room 2');
    change(editor, 'Area', (draft) => setRoomKind(draft, id, 'area'));
    change(editor, 'Paint', (draft) =>
      paintCells(draft, id, cellRegion({ row: 4, col: 10 }), paintOf({ color: '#ff0000' })),
    );
    change(editor, 'Room', (draft) => setRoomKind(draft, id, 'room'));
    expect(floorCells()).toBe(25);
  });
});
