import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { neighbours } from '../../grid/grid.ts';
import { countCells } from '../../grid/pattern.ts';
import { boxRegion } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { deleteRooms, updateRoom } from '../../model/edits/rooms.ts';
import { floorRegion } from '../../model/lookup.ts';
import { createRandom } from '../../model/random.ts';
import { allRecords } from '../../model/table.ts';
import { checkGame } from '../../model/validate.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { checkLevel } from '../check.ts';
import {
  allRooms,
  cluesTo,
  comesFirst,
  expectWholePlot,
  playing,
  underfurnished,
} from '../fixtures/plot.ts';
import { expectPlayable, rooms } from '../fixtures/walk.ts';
import { createDungeon, generateDungeon, generateWithin } from '../generate.ts';
import { isHeart } from '../places/landmarks.ts';
import { resolveSettings } from '../presets.ts';
import { renumberRooms } from '../renumber.ts';
import { PRESET_NAMES } from '../settings.ts';
import { restockDungeon, restockRoom } from '../stock/restock.ts';
import { findStops } from './stage.ts';

const RUNS = Number(process.env.GRIDWRIGHT_RUNS ?? 2);
const anyOptions = fc.record({
  seed: fc.nat(999_999),
  levels: fc.constantFrom(1, 1, 2, 3),
  lockedDoors: fc.constantFrom(20, 100),
});

function expectFarClimax(game) {
  const [climax] = playing(game, 'climax');
  if (isHeart(climax)) return;
  const stops = findStops(game, game.levelOrder).filter(
    ({ room, access }) => room.level === game.levelOrder.at(-1) && access === 'open',
  );
  const { distance } = stops.find(({ room }) => room === climax);
  const area = (room) => countCells(floorRegion(game, room));
  expect(stops.filter((stop) => stop.distance > distance).length).toBeLessThan(stops.length / 2);
  expect(stops.filter(({ room }) => area(room) > area(climax)).length).toBeLessThan(
    stops.length / 2,
  );
}

describe.each(PRESET_NAMES)('the plot of a %s', (preset) => {
  test.each(['square', 'hex'])(
    'can be run as it is written, on a %s grid',
    (grid) => {
      const holds = (options) => {
        const game = createDungeon({ generator: 2, preset, grid, ...options });
        expectPlayable(game);
        expectWholePlot(game);
        expectFarClimax(game);
        expect(underfurnished(game)).toEqual([]);
        expect(allRooms(game).filter(({ key }) => key.parts)).toHaveLength(4);
        for (const part of ['climax', 'prize', 'secret'])
          expect(comesFirst(game, cluesTo(game, part)[0], playing(game, part)[0])).toBe(true);
        for (const id of game.levelOrder) {
          const purposes = rooms(game, id).map(({ key }) => key.purpose);
          const most = preset === 'one-shot' ? 1 : 2;
          const isOverused = (purpose) => purposes.filter((it) => it === purpose).length > most;
          expect(purposes.filter(isOverused)).toEqual([]);
        }
      };
      fc.assert(fc.property(anyOptions, holds), { seed: 14, numRuns: RUNS, endOnFailure: true });
    },
    5000 * RUNS,
  );

  test('stays whole through renumbering, rerolls and deletion', () => {
    const random = createRandom(preset);
    const grid = random.pick(['square', 'hex']);
    const settings = resolveSettings({ generator: 2, preset, grid, levels: 2, seed: 1 });
    const area = boxRegion({ row: 0, col: 0, height: settings.rows, width: settings.cols * 0.75 });
    const anyPart = (game) => random.pick(allRooms(game).filter(({ key }) => key.parts));
    const recipe = () => ({ seed: String(random.integer(1, 9999)), settings });
    function deletePart(game) {
      const { id, level } = anyPart(game);
      const deleted = edit(game, (draft) => deleteRooms(draft, [id]));
      expect(checkLevel(deleted, 0).map(({ kind }) => kind)).toContain('missing-part');
      const heir = rooms(deleted, level).find(({ key }) => !key.parts);
      return restockRoom(deleted, heir.id, recipe());
    }
    function keepPart(game) {
      const kept = edit(game, (draft) => updateRoom(draft, anyPart(game).id, { notes: 'Mine' }));
      return generateDungeon(kept, 0, recipe()).game;
    }
    const steps = [
      (game) => renumberRooms(game, 'letters').game,
      (game) => restockRoom(game, anyPart(game).id, recipe()),
      (game) => restockRoom(game, cluesTo(game, 'prize')[0].id, recipe()),
      (game) => generateWithin(game, random.pick(game.levelOrder), null, recipe()).game,
      (game) => generateWithin(game, 0, area, recipe()).game,
      (game) => restockDungeon(game, 0, { seed: '1', settings: { ...settings, theme: 'mine' } }),
      keepPart,
    ];
    let game = createDungeon({ ...settings, seed: 1 });
    for (const step of [...random.shuffled(steps), deletePart]) {
      game = step(game);
      checkGame(game);
      expectWholePlot(game);
    }
  });
});

test('the climax is not put in a closet because only closets lie at the far end', () => {
  const options = { seed: 295513, levels: 2, lockedDoors: 100 };
  const game = createDungeon({ generator: 2, preset: 'keep', ...options });
  expect(isHeart(playing(game, 'climax')[0])).toBe(false);
  expectFarClimax(game);
});

test('a one-shot has a fight and talk, and no room repeats the beat of the one before', () => {
  const beatOf = ({ key }) =>
    (key.traps && 'trap') ||
    /^(Puzzle|Find|Talk):/.exec(key.plot)?.[1] ||
    (/angerous/.test(key.danger) && 'fight');
  const seen = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    const game = createDungeon({ preset: 'one-shot', seed });
    const stops = findStops(game, [0]).filter(({ room }) => beatOf(room));
    expect(stops.map(({ room }) => beatOf(room))).toContain('fight');
    const repeats = ({ room, before }) => before && beatOf(room) === beatOf(before.room);
    expect(stops.filter(repeats).map(({ room }) => room.key)).toEqual([]);
    for (const { room } of stops) seen.add(beatOf(room));
  }
  expect([...seen]).toEqual(expect.arrayContaining(['trap', 'Puzzle', 'fight']));
});

test('the proof of a one-shot’s twist is mostly behind a secret door', () => {
  const isHidden = (seed) =>
    findStops(createDungeon({ preset: 'one-shot', seed }), [0]).some(
      ({ room, access }) => room.key.parts === 'secret' && access === 'secret',
    );
  expect(Array.from({ length: 12 }, (_, seed) => seed).filter(isHidden).length).toBeGreaterThan(8);
});

test('the villain of a moated room stands on its platform', () => {
  const game = createDungeon({ preset: 'one-shot', theme: 'crypt', seed: 101 });
  expect(playing(game, 'climax')[0].key.purpose).toBe('Drowned rotunda');
  expect(underfurnished(game)).toEqual([]);
});

test('three levels are one story: the rival, then the secret, then the prize and the climax', () => {
  const game = createDungeon({ generator: 2, preset: 'crypt', levels: 3, seed: 5 });
  const depths = ['rival', 'secret', 'prize', 'climax'].map((part) => playing(game, part)[0].level);
  expect(depths).toEqual([0, 1, 2, 2]);
  expect(game.levels.records.map(({ plot }) => plot !== null)).toEqual([true, false, false]);
});

test.each(PRESET_NAMES)(
  'no key of a %s lies in the great room in which its story ends',
  (preset) => {
    const holders = [1, 2, 3, 4, 5, 6].flatMap((seed) => {
      const game = createDungeon({ generator: 2, preset, seed, doors: 100, lockedDoors: 100 });
      const keys = allRecords(game.tilexes).filter(({ item }) => item?.type === 'key');
      return keys.map(({ room }) => game.rooms.records[room]);
    });
    expect(holders.length).toBeGreaterThan(0);
    expect(holders.filter(isHeart)).toEqual([]);
  },
);

test('nothing is put where the wall of a round room cuts through the cell', () => {
  const misplaced = Array.from({ length: 20 }, (_, at) => 800 + at).flatMap((seed) => {
    const game = createDungeon({ preset: 'one-shot', seed });
    const plan = new FloorPlan(game, 0);
    return allRecords(game.tilexes).filter((tilex) => {
      const room = game.rooms.records[tilex.room];
      const outside = neighbours(plan.grid, tilex).filter((cell) => plan.roomAt(cell) !== room);
      return tilex.item?.stocked && room.wallStyle === 'round' && outside.length > 1;
    });
  });
  expect(misplaced).toEqual([]);
});
