import { expect, test } from 'vitest';
import { countCells } from '../../grid/pattern.ts';
import { boxRegion, subtract } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { createGame } from '../../model/edits/levels.ts';
import { setMarks } from '../../model/edits/marks.ts';
import { paintCells, paintOf } from '../../model/edits/paint.ts';
import { addRoom } from '../../model/edits/rooms.ts';
import { addTilex } from '../../model/edits/tilexes.ts';
import { getLevel, getRoom, tilexesOf, tilexRegion } from '../../model/lookup.ts';
import { createDoor } from '../../model/marks.ts';
import { runThrough } from '../../model/run-line.ts';
import { viewOf } from '../views.ts';

const cells = (row, col, height, width) => boxRegion({ row, col, height, width });
const [FIELD, HALL, VAULT] = [cells(0, 0, 20, 20), cells(5, 2, 6, 6), cells(6, 8, 3, 3)];

/** What the handout keeps of the open ground round a hall with a secret vault on its east side. */
function outdoors(add) {
  const game = edit(createGame('', { height: 20, width: 20 }), (draft) => {
    const hall = addRoom(draft, 0, { floor: HALL });
    addRoom(draft, 0, { floor: VAULT });
    const door = createDoor('door', { secret: true });
    setMarks(draft, 0, [{ kind: 'door', door, row: 7, col: 7, side: 0, room: hall.id }]);
    add(draft);
  });
  const shown = viewOf(game, 'handout');
  expect(getLevel(shown, 0).rooms).toHaveLength(2);
  return tilexesOf(shown, getRoom(shown, 0)).map((it) => it.item ?? tilexRegion(shown, it));
}

const painting = (region) => (draft) =>
  paintCells(draft, 0, region, paintOf({ material: 'grass' }));

test('a meadow has no hole where a secret room was, whether or not it ran under the room', () => {
  const meadow = subtract(FIELD, HALL);
  for (const painted of [meadow, subtract(meadow, VAULT)]) {
    expect(outdoors(painting(painted))).toEqual([meadow]);
  }
});

test('paint on or beside a secret room does not take its shape', () => {
  expect(outdoors(painting(VAULT))).toEqual([]);
  expect(outdoors(painting(cells(0, 11, 20, 2))).map(countCells)).toEqual([40]);
});

test('a road that bends round a secret room stays, and a rail inside it goes', () => {
  const run = (draft, kind, ...corners) => {
    const points = corners.map(([x, y]) => ({ x, y }));
    addTilex(draft, 0, runThrough(getLevel(draft, 0), kind, points));
  };
  const shown = outdoors((draft) => {
    run(draft, 'road', [1, 1], [18, 1], [18, 18]);
    run(draft, 'rail', [8, 7], [11, 7]);
  });
  expect(shown.map(({ kind }) => kind)).toEqual(['road']);
});
