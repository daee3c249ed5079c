import { expect, test } from 'vitest';
import { change, undo } from '../../editor/changes.ts';
import { openGame } from '../../editor/open-game.ts';
import { inspectTool } from '../../editor/tools/point.ts';
import { entryById } from '../../farm/catalogue/catalogue.ts';
import { tally } from '../../farm/coverage.ts';
import { addPieces, removePieces, spreadPiece, updateFarm } from '../../farm/edits.ts';
import {
  crop,
  onField,
  onMap,
  owning,
  soil,
  sprinkler,
  withPlan,
} from '../../farm/fixtures/farms.ts';
import { planScarecrows } from '../../farm/planner/guard.ts';
import { asGuarded, verdictOf } from '../../farm/planner/plan.ts';
import { planWater } from '../../farm/planner/water.ts';
import { builtInSprinkler } from '../../farm/reach.ts';
import { changesOf } from '../../farm/report/changes.ts';
import { currentGame } from '../../farm/report/current.ts';
import { describeWork } from '../../farm/report/work.ts';
import { Survey } from '../../farm/survey.ts';
import { itemKey } from '../../farm/today.ts';
import { boxRegion, unite } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { updateTilex } from '../../model/edits/tilexes.ts';
import { isSpread } from '../../model/farm-items.ts';
import { createRandom } from '../../model/random.ts';
import { drag, editor, game } from '../paint/fixtures/drawing.ts';
import { FARM_COMMANDS } from './commands.ts';
import { FARM_HABITS } from './habits.ts';

const box = (row, col, height = 1, width = 1) => boxRegion({ row, col, height, width });
const itemOf = (id) => entryById(id).item;
const at = (id, row, col) => {
  const { item, height, width } = entryById(id);
  return { item, row, col, height, width };
};
const WEEDS = { type: 'debris', kind: 'weeds' };
const survey = () => new Survey(game(), 0);
const work = () => describeWork(changesOf(survey()));
const today = () => new Survey(currentGame(survey()), 0);
const plan = (edits) => change(editor, '', edits);

/** Every tile of every piece, as "row col key". */
function contents(farm) {
  const tiles = [];
  for (const piece of farm.pieces) {
    farm.forEachTile(piece, (index) => {
      const { row, col } = farm.cellAt(index);
      tiles.push(`${row} ${col} ${itemKey(piece.item)}`);
    });
  }
  return tiles.toSorted((a, b) => a.localeCompare(b));
}

function startOn(farm) {
  openGame(editor, farm);
  editor.shell.setState({ habits: FARM_HABITS });
}

const STANDING = [
  { item: WEEDS, region: unite(box(1, 1, 1, 2), box(18, 18)) },
  { item: itemOf('wood-fence'), region: unite(box(4, 1, 1, 5), box(16, 1, 1, 3)) },
  crop('Kale', unite(box(7, 1, 2, 2), box(12, 1, 2, 2))),
  { item: itemOf('gravel-path'), region: box(10, 10, 1, 3) },
  at('chest', 2, 10),
  at('oak-tree', 2, 14),
  at('coop', 13, 10),
  sprinkler('quality', 2, 2),
];
const busyField = () => onField(soil(20, 20), { inventory: [owning('quality', 1)] }, STANDING);

test('every difference is in the to-do list', () => {
  startOn(busyField());
  drag(inspectTool, [2, 10], [3, 11]);
  plan((draft) => {
    const coop = survey().pieces.find(({ item }) => item.kind === 'coop');
    updateTilex(draft, coop.id, { item: itemOf('big-coop') });
    removePieces(draft, 0, unite(box(2, 14), box(7, 1)), () => true);
    spreadPiece(draft, 0, itemOf('gravel-path'), box(10, 13, 1, 4));
    addPieces(draft, 0, [
      at('apple-tree', 6, 16),
      at('gate', 4, 3),
      crop('Melon', box(18, 5, 1, 3), false),
    ]);
  });
  expect(work()).toEqual([
    'Move 1 chest',
    'Upgrade to 1 big coop',
    'Craft 1 gate',
    'Craft 4 tiles of gravel path',
    'Plant 1 apple tree',
    'Plant 3 tiles of Melon',
    'Pick up 1 wood fence',
    'Harvest or dig up 1 tile of Kale',
    'Fell 1 tree',
    'Clear weeds from 2 tiles',
  ]);
});

test.each([
  ['one weed', [1, 1], ['1 1'], 'weeds'],
  ['one patch of a crop', [7, 2], ['7 1', '7 2', '8 1', '8 2'], 'plot Kale true'],
  ['one run of fence', [16, 2], ['16 1', '16 2', '16 3'], 'wood-fence'],
])('a drag moves %s, and is one step', (_, [row, col], tiles, key) => {
  startOn(busyField());
  const before = contents(survey());
  drag(inspectTool, [row, col], [row, col + 5]);
  const after = contents(survey());
  expect(before.filter((tile) => !after.includes(tile))).toEqual(
    tiles.map((tile) => `${tile} ${key}`),
  );
  expect(after).toHaveLength(before.length);
  undo(editor);
  expect(contents(survey())).toEqual(before);
});

test('a gate replaces the fence that it is dragged onto, and then goes along with it', () => {
  startOn(onField(soil(20, 20), {}, [...STANDING, at('gate', 6, 8)]));
  const onRow = (row) => contents(survey()).filter((tile) => tile.startsWith(`${row} `));
  drag(inspectTool, [6, 8], [4, 3]);
  drag(inspectTool, [4, 1], [5, 1]);
  expect(onRow(4)).toEqual([]);
  expect(onRow(5).map((tile) => tile.split(' ')[2])).toEqual([
    'wood-fence',
    'wood-fence',
    'gate',
    'wood-fence',
    'wood-fence',
  ]);
});

test.each([1, 2, 3, 'format 1'])(
  'Current outlasts any edits, and Mark as built ends them (%s)',
  (seed) => {
    const unrecorded = edit(busyField(), (draft) => updateFarm(draft, 0, { scenery: null }));
    startOn(seed === 'format 1' ? unrecorded : busyField());
    const random = createRandom(seed);
    const first = [contents(today()), tally(today())];
    expect(first[0]).toEqual(contents(survey()));
    const ids = ['keg', 'oak-tree', 'gate', 'stone-fence', 'gravel-path', 'grass', 'melon', 'silo'];
    const anywhere = () => [random.integer(0, 16), random.integer(0, 16)];
    for (let step = 0; step < 12; step++) {
      const [id, cell, size] = [random.pick(ids), anywhere(), random.integer(1, 3)];
      const { row, col } = random.pick(survey().pieces);
      plan((draft) => {
        removePieces(draft, 0, box(...anywhere(), size, size), () => true);
        if (isSpread(itemOf(id))) spreadPiece(draft, 0, itemOf(id), box(...cell, 1, size));
        else addPieces(draft, 0, [at(id, ...cell)]);
        updateFarm(draft, 0, { clear: { trees: size > 1, grass: size > 2, debris: size < 3 } });
      });
      drag(inspectTool, [row, col], anywhere());
      expect([contents(today()), tally(today())]).toEqual(first);
    }
    expect(work()).not.toEqual([]);
    const { watered } = tally(survey());
    FARM_COMMANDS.built.run(editor);
    expect(work()).toEqual([]);
    expect(contents(today())).toEqual(contents(survey()));
    expect(tally(today()).watered).toBe(watered);
  },
);

test('the soil under a moved greenhouse is in the plan, and not in Current', () => {
  startOn(onMap('standard', {}));
  const before = tally(survey()).dry;
  drag(inspectTool, [12, 27], [12, 45]);
  expect(survey().at(12, 28)).toBe(survey().at(30, 30));
  expect(tally(today()).dry).toBe(before);
  drag(inspectTool, [12, 45], [12, 27]);
  expect(tally(survey()).dry).toBe(before);
});

test('what was crafted is owned once it is marked as built', async () => {
  const field = onField(soil(6, 6), { goal: 'fewest', craft: builtInSprinkler('quality') });
  startOn(withPlan(field, await planWater({ game: field, levelId: 0 })));
  expect(work()).toEqual(['Craft 4 quality sprinklers']);
  FARM_COMMANDS.built.run(editor);
  plan((draft) => updateFarm(draft, 0, { goal: 'soil' }));
  startOn(withPlan(game(), await planWater({ game: game(), levelId: 0 })));
  expect(work()).toEqual([]);
});

test('the headline counts the tiles that the report does', async () => {
  const field = onField(soil(30, 35), { inventory: [owning('iridium', 6)] });
  const water = await planWater({ game: field, levelId: 0 });
  const watered = withPlan(field, water);
  const guarded = withPlan(watered, planScarecrows({ game: watered, levelId: 0 }));
  expect(tally(new Survey(guarded, 0)).watered).toBe(143);
  expect(verdictOf(asGuarded(water, { game: guarded, levelId: 0 }))).toBe(
    '143 watered; best possible, but for 1 under a scarecrow',
  );
});

test('debris on the only way round something new is to be cleared', () => {
  const rows = [...soil(4, 5), '.###.', ...soil(2, 5)];
  startOn(onField(rows, {}, [at('chest', 6, 2), { item: WEEDS, region: box(4, 4) }]));
  plan((draft) => addPieces(draft, 0, [at('keg', 4, 0)]));
  expect(work()).toEqual(['Craft 1 keg', 'Clear weeds from 1 tile']);
});
