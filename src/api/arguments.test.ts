import { expect, test } from 'vitest';
import * as library from '../index.ts';
import { createRandom } from '../model/random.ts';
import { parseGame } from '../model/validate.ts';

const { addRoom, createDoor, createDungeon, createGame, dungeonMap, layOutSprinklers } = library;
const { patternFromBits, randomize, randomRooms, Refusal, renderGame, setDoor } = library;

const at = (row, col) => ({ row, col });
const game = addRoom(createGame({ rows: 8, cols: 8 }), 0, [at(1, 1)]);
const map = dungeonMap(game);
const dropRooms = (options) => randomize(game, [randomRooms(options)], 1);
const draw = (use) => randomize(game, [(same, _level, random) => (use(random), same)], 1);

test.each([
  [() => createGame('Keep'), 'options must be an object, not "Keep".'],
  [() => createGame({ height: 5 }), 'options.height is unknown. The known ones are name, rows,'],
  [() => createDungeon({}), 'options.seed is missing.'],
  [() => createDungeon({ seed: 1, preset: 'inn' }), 'options.preset must be one of "crypt",'],
  [() => createDungeon({ seed: 1, stock: 'no' }), 'options.stock must be true or false, not "no".'],
  [() => createDoor('gate'), 'kind must be one of "archway", "door", "portcullis", not "gate".'],
  [() => dungeonMap(game, 9), 'levelId must be one of 0, not 9.'],
  [() => map.cellAt(1.5, 0), 'row must be a whole number'],
  [() => patternFromBits(['01', '1']), 'rows[1] must be 2 long, as the first is, not "1".'],
  [() => patternFromBits(['.#']), 'rows[0] must be made of 0 and 1, not ".#".'],
  [() => randomize(game, [() => {}], 1), 'randomizers[0] must be a Game, not undefined.'],
  [() => randomize(game, [async () => game], 1), 'must be a Game, not a promise.'],
  [() => draw((random) => random.integer(6)), 'max must be a whole number from 6 to'],
  [() => draw((random) => random.integer(5, 2)), 'from 5 to 2,147,483,647, not 2.'],
  [() => draw((random) => random.integer(0.5, 2)), 'min must be a whole number'],
  [() => draw((random) => random.chance(30)), 'must be a number from 0 to 1, not 30.'],
  [() => draw((random) => random.pick([])), 'must be a list of one or more, not a list of 0.'],
  [() => draw((random) => random.shuffled(4)), 'list must be a list, not 4.'],
  [() => dropRooms({ size: () => 3 }), 'options.size() must be a Pattern'],
  [() => dropRooms({ position: () => ({ x: 1, y: 1 }) }), 'options.position().row is missing.'],
  [() => addRoom(game, 0, [at(8, 0)]), 'cells[0].row must be a whole number from 0 to 7, not 8.'],
  [() => addRoom(game, 0, [at(0, 1), at(1, 1)]), 'row 1, column 1 is already floor of A0.'],
  [() => setDoor(game, 0, [at(1, 1), at(2, 2)], createDoor()), 'are not neighbours.'],
  [() => setDoor(game, 0, [at(4, 4), at(4, 5)], createDoor()), 'are both rock'],
  [() => setDoor(game, 0, [at(1, 1), at(1, 2)], { ...createDoor(), link: 7 }), 'not a link of'],
  [() => layOutSprinklers({ count: 1, kind: 'gold' }), 'not "gold".'],
  [() => layOutSprinklers({ count: 2, positions: [at(0, 0), at(9e5, 9e5)] }).report(), 'at most'],
  [() => renderGame(game, 'bmp'), 'not "bmp".'],
  [
    () => renderGame(game, 'svg', { view: 'gm' }),
    '"master", "battle", "handout", "explored", not "gm".',
  ],
  [() => renderGame(game, 'svg', { area: null }), 'options.area is unknown.'],
  [() => renderGame(game, 'svg', { levels: [4] }), 'options.levels[0] must be one of 0, not 4.'],
  [
    () => renderGame(game, 'svg', { levels: [0, 0] }),
    'options.levels[1] must be an id that is not',
  ],
  [() => renderGame(game, 'svg', { cell: 0 }), 'not 0.'],
  [() => renderGame({ ...game, levelOrder: [3] }, 'svg'), 'Level 3'],
  [() => renderGame(Object.assign(createGame(), { name: 7 }), 'svg'), 'name is wrong'],
  [() => library.writeGame(game, 7), 'path must be text, not 7.'],
  [() => library.writeGame(game, 'map.svg', { stem: 'other' }), 'options.stem is unknown.'],
])('a refusal names its cause (%#)', async (attempt, cause) => {
  const error = await (async () => attempt())().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Refusal);
  expect(error.message).toContain(cause);
});

const ODD_VALUES = [undefined, null, NaN, -1, 1.5, 1e9, '', 'x', true, [], [null], {}, () => {}];

/** Copies of some arguments, each with one part replaced by an odd value. */
function* spoilt(value, depth) {
  if (depth === 0 || typeof value !== 'object' || value === null) return;
  for (const [key, part] of Object.entries(value)) {
    for (const other of [...ODD_VALUES, ...spoilt(part, depth - 1)]) {
      yield Array.isArray(value) ? value.with(Number(key), other) : { ...value, [key]: other };
    }
  }
}

const CALLS = {
  addHallway: [game, 0, [at(3, 3), at(3, 4)], { name: 'Way' }],
  addRoom: [game, 0, [at(3, 3)], { name: 'Cell' }],
  createDoor: ['door', { locked: true, material: 'iron' }],
  createDungeon: [{ seed: 1, rows: 9, cols: 9, preset: 'mine', shapes: ['ell'], patterns: ['11'] }],
  createGame: [{ name: 'Keep', rows: 5, cols: 5, grid: 'hex', look: 'ink' }],
  describeDoor: [createDoor()],
  dungeonMap: [game, 0],
  layOutSprinklers: [{ count: 2, kind: 'basic', nozzle: true, positions: [at(0, 0)] }],
  patternFromBits: [['01', '11']],
  randomFill: [0.5],
  randomRooms: [{ maxRooms: 2, maxRoomSize: 3, size: () => patternFromBits(['1']), name: String }],
  randomize: [game, [library.randomFill()], 1, 0],
  readGame: [[{ path: 'field.txt', bytes: Buffer.from('...\n...\n') }]],
  renderDungeon: [game, library.textRenderer, 0],
  renderGame: [game, 'svg', { levels: [0], view: 'battle', cell: 4, grid: false }],
  setDoor: [game, 0, [at(1, 1), at(1, 2)], createDoor()],
  shiftSpace: [map.rooms[0], 1, 1],
  spacesOverlap: [map.rooms[0], map.rooms[0]],
  textRenderer: [map],
};

test.each(Object.entries(CALLS))(
  '%s throws only Refusals, and makes only valid games',
  async (name, given) => {
    async function call(values) {
      const made = await Reflect.get(library, name)(...values);
      const result = typeof made === 'function' ? made(game, 0, createRandom(1)) : made;
      expect(() => result?.levelOrder && parseGame(result)).not.toThrow();
    }
    await call(given);
    const errors = [];
    for (const values of spoilt(given, 4)) await call(values).catch((error) => errors.push(error));
    expect(errors.length).toBeGreaterThan(0);
    expect(errors.filter((error) => !(error instanceof Refusal))).toEqual([]);
  },
);
