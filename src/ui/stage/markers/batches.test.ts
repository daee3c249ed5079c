import { expect, test } from 'vitest';
import { markedGame } from '../../../draw/fixtures/markers.ts';
import { isMarker } from '../../../draw/markers.ts';
import { HEX, SQUARE } from '../../../grid/grid.ts';
import { edit } from '../../../model/draft.ts';
import { updateRoom } from '../../../model/edits/rooms.ts';
import { deleteTilexes, updateTilex } from '../../../model/edits/tilexes.ts';
import { getLevel, getRoom, levelTilexes } from '../../../model/lookup.ts';
import { createRandom } from '../../../model/random.ts';
import { FloorPlan } from '../../../plan/floor-plan.ts';
import { batchFollower } from './batches.ts';

const markersOf = (game) => levelTilexes(game, getLevel(game, 0)).filter(isMarker);
const flat = (batches) => batches.flatMap(({ markers }) => markers);

test('an edit of one marker renews it and its batch, and any other edit nothing', () => {
  const plan = new FloorPlan(markedGame(900, 64), 0);
  const follow = batchFollower();
  const before = follow(plan);
  expect(before.length).toBeGreaterThan(14);
  const [{ id }] = markersOf(plan.game);
  plan.update(edit(plan.game, (draft) => updateTilex(draft, id, { name: 'Exit' })));
  const after = follow(plan);
  expect(after.filter((batch) => !before.includes(batch))).toHaveLength(1);
  expect(flat(after).filter((marker) => !flat(before).includes(marker))).toMatchObject([{ id }]);

  const floor = levelTilexes(plan.game, plan.level).find(({ item }) => !item);
  plan.update(edit(plan.game, (draft) => updateTilex(draft, floor.id, { color: '#ff0000' })));
  expect(follow(plan)).toBe(after);
});

test.for([SQUARE, HEX])('after any edits and undos, the nodes are the visible markers', (grid) => {
  const random = createRandom('batches');
  const versions = [markedGame(150, 24, grid)];
  const plan = new FloorPlan(versions[0], 0);
  const follow = batchFollower();
  for (let step = 0; step < 40; step++) {
    const { id, room } = random.pick(markersOf(plan.game));
    const edits = [
      (draft) => updateTilex(draft, id, { row: random.integer(0, 20), turn: 45 }),
      (draft) => updateTilex(draft, id, { hidden: true }),
      (draft) => deleteTilexes(draft, [id]),
      (draft) => updateRoom(draft, room, { hidden: !getRoom(draft, room).hidden }),
      (draft) => updateRoom(draft, room, { offset: { x: step, y: 3 }, opacity: 0.5 }),
    ];
    versions.push(step % 5 === 4 ? random.pick(versions) : edit(plan.game, random.pick(edits)));
    const game = versions.at(-1);
    plan.update(game);
    const shown = flat(follow(plan));
    const visible = markersOf(game).filter((it) => !it.hidden && !getRoom(game, it.room).hidden);
    expect(new Set(shown.map((it) => it.id))).toEqual(new Set(visible.map((it) => it.id)));
    expect(JSON.stringify(shown)).toBe(
      JSON.stringify(flat(batchFollower()(new FloorPlan(game, 0)))),
    );
  }
});
