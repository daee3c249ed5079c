import { describe, expect, test } from 'vitest';
import { gridOf, HEX, SQUARE } from '../../grid/grid.ts';
import { distance, moved } from '../../grid/vector.ts';
import { addRoom, updateRoom } from '../../model/edits/rooms.ts';
import { createGame } from '../../model/edits/levels.ts';
import { addTilex } from '../../model/edits/tilexes.ts';
import { itemFrame } from '../../model/item-frame.ts';
import { getTilex } from '../../model/lookup.ts';
import { createRandom } from '../../model/random.ts';
import { checkGame } from '../../model/validate.ts';
import { change, undo } from '../changes.ts';
import { createDocument } from '../document/document.ts';
import { createEditor } from '../editor.ts';
import { setFocus } from '../in-view.ts';
import { movePointer, pressPointer, releasePointer, setTool } from './gestures.ts';
import { handlesOf } from './handles.ts';
import { thingAt } from './hit.ts';
import { inspectTool } from './point.ts';
import { onFrame } from './reframing.ts';

const ZOOM = 32;
const ITEMS = {
  symbol: { type: 'symbol', symbol: 'table', secret: false },
  label: { type: 'label', text: 'The long gallery', size: 0.8, align: 'left', secret: false },
  marker: { type: 'marker', shape: 'rectangle', className: '', points: [] },
  sprite: { type: 'sprite', className: '' },
};

/** An editor whose Point tool has chosen one item in the middle of a large Level. */
function withItem(item, grid = SQUARE) {
  const document = createDocument(createGame('', { height: 80, width: 80, grid }));
  const editor = createEditor(document, { startFor: () => ({ workspace: 'any' }) });
  const { id, room } = change(editor, 'Place', (draft) => {
    const area = addRoom(draft, 0, { kind: 'area' });
    return addTilex(draft, area.id, { row: 40, col: 40, height: 2, width: 3, item });
  });
  editor.viewport.camera.setState({ zoom: ZOOM });
  setTool(editor, inspectTool);
  setFocus(editor, { type: 'tilex', id });
  const game = () => document.getState().committed;
  function drag(from, to, keys = {}) {
    const [press, release] = [from, to].map((point) => ({
      point,
      cell: gridOf(grid).cellAt(point),
      ...keys,
    }));
    pressPointer(editor, press);
    movePointer(editor, release);
    releasePointer(editor, release);
  }
  const frame = () => itemFrame(game(), getTilex(game(), id));
  const handles = () => handlesOf(game(), getTilex(game(), id), ZOOM);
  return { editor, id, room, game, drag, frame, handles };
}

describe.each([SQUARE, HEX])('on a $kind grid', (grid) => {
  test.each(Object.keys(ITEMS))('the handles of a %s keep what they do not drag', (name) => {
    const { editor, id, game, drag, frame, handles } = withItem(ITEMS[name], grid);
    const random = createRandom(name);
    const start = game();
    const steps = 25;
    for (let step = 0; step < steps; step++) {
      const before = frame();
      const { action, side, at } = random.pick(handles());
      const outwards = { x: at.x - before.centre.x, y: at.y - before.centre.y };
      const to =
        action === 'resize'
          ? moved(at, outwards, 0.3)
          : moved(at, { x: outwards.y, y: -outwards.x }, 0.3);
      drag(at, to, { mod: true });
      const after = frame();
      const anchor = { x: -side.x, y: -side.y };
      checkGame(game());
      const grew = after.width * after.height > before.width * before.height + 0.01;
      const turned = Math.abs(after.turn - before.turn) > 0.01;
      expect({ grew, turned }).toEqual({ grew: action === 'resize', turned: action === 'turn' });
      const pivot = action === 'resize' ? anchor : { x: 0, y: 0 };
      const travel = distance(onFrame(after, pivot), onFrame(before, pivot));
      expect(travel).toBeCloseTo(action === 'move' ? distance(at, to) : 0, 1);

      const inCorner = onFrame(after, { x: 1, y: -1 }, -0.05);
      expect(thingAt(editor, inCorner)).toEqual({ type: 'tilex', id });
      expect(thingAt(editor, onFrame(after, { x: 1, y: -1 }, 0.3)).type).toBe('level');
    }
    for (let step = 0; step < steps; step++) undo(editor);
    expect(game()).toEqual(start);
  });
});

test('a corner is drawn to half cells, and Shift keeps the proportions', () => {
  const { drag, frame } = withItem(ITEMS.symbol);
  drag({ x: 43, y: 42 }, { x: 44.06, y: 42.45 });
  expect(frame()).toMatchObject({ width: 4, height: 2.5 });
  drag({ x: 44, y: 42.5 }, { x: 48, y: 42.7 }, { shift: true });
  expect(frame()).toMatchObject({ width: 8, height: 5 });
});

test('a side that is dragged past the opposite one leaves a sliver', () => {
  const { drag, frame } = withItem(ITEMS.symbol);
  drag({ x: 43, y: 41 }, { x: 30, y: 41 });
  expect(frame().width).toBeCloseTo(0.1);
});

test('an item in a locked Room has no handles, and a drag at its corner changes nothing', () => {
  const { editor, room, game, drag, handles } = withItem(ITEMS.symbol);
  change(editor, 'Lock', (draft) => updateRoom(draft, room, { locked: true }));
  const locked = game();
  drag({ x: 43, y: 42 }, { x: 46, y: 46 });
  expect(handles()).toEqual([]);
  expect(game()).toBe(locked);
});
