// The great rooms in which stories end. Each is about `side` cells across: 8, 10 or 12.
import type { ThemeName } from '../settings.ts';
import { eightSided, roughRoom, roundRoom } from './chambers.ts';
import type { Part } from './part.ts';
import { band, blob, disc, every, rect } from './shapes.ts';
import type { Sketch } from './sketch.ts';

type Heart = (sketch: Sketch, side: number) => Part;

/** Stands a symbol in a ring inside a round or an eight-sided room. */
function ring(room: Part, symbol: string, side: number): Part {
  const middle = side / 2;
  const far = middle - 2;
  if (far <= 2) return room.pair(symbol, middle - 2, far).pair(symbol, middle + 1, far);
  for (const x of [middle - 1 - far, middle + far]) room.pair(symbol, x, 1);
  for (const x of [middle - 2, middle + 1]) room.pair(symbol, x, far);
  return room;
}

export const lordsHall: Heart = (sketch, side) => {
  const [length, half] = [side + 2, side > 8 ? 4 : 3];
  const hall = sketch
    .room(band(0, length, 2 * half), { landmark: 'Lord’s hall' })
    .paint('planks')
    .paint('raised-floor', band(length - 3, 3, 2 * half))
    .paint('carpet', band(0, length - 3, 2))
    .put('throne', length - 2, -1, 'ahead')
    .put('armchair', length - 2, 0, 'ahead')
    .pair('brazier', length - 2, half - 1);
  for (const x of every(3, 1, length - 5)) {
    hall.pair('table', x, half - 2, 'out');
    hall.pair('bench', x, half - 1, 'out');
  }
  return hall;
};

const throneRoom: Heart = (sketch, side) =>
  ring(eightSided(sketch, side, side, { landmark: 'Presence chamber' }), 'armour-stand', side)
    .paint('raised-floor', band(side - 3, 3, 4))
    .paint('carpet', band(0, side - 3, 2))
    .put('throne', side - 2, -1, 'ahead')
    .put('chest', side - 2, 0, 'ahead');

const rotunda: Heart = (sketch, side) =>
  ring(roundRoom(sketch, side, { landmark: 'Rotunda' }), 'pillar', side)
    .paint('raised-floor', band(side / 2 - 2, 4, 4))
    .pair('sarcophagus', side / 2, 0, 'ahead');

/** A round room with a moat, and a bridge as wide as its doors to the platform in it. */
function moated(room: Part, side: number): Part {
  const middle = side / 2;
  const rim = side > 8 ? 1 : 0;
  return room
    .paint('shallow-water', disc(rim, rim - middle, side - 2 * rim))
    .paint('raised-floor', band(middle - 2, 4, 4))
    .paint('planks', band(rim, middle - 2 - rim, 2));
}

const drownedTomb: Heart = (sketch, side) =>
  moated(roundRoom(sketch, side, { landmark: 'Drowned rotunda' }), side)
    .put('sarcophagus', side / 2, -1, 'ahead')
    .put('candelabra', side / 2 + 1, -2)
    .put('candelabra', side / 2 + 1, 1);

function withAltar(room: Part, side: number): Part {
  const middle = side / 2;
  return room
    .paint('raised-floor', band(middle, middle - 1, side > 10 ? 6 : 4))
    .paint('carpet', band(0, middle, 2))
    .put('altar', middle + 1, -1, 'ahead')
    .pair('candelabra', middle + 1, 1)
    .pair('statue', middle - 2, middle - 2);
}

const roundApse: Heart = (sketch, side) =>
  withAltar(roundRoom(sketch, side, { landmark: 'Apse' }), side);

const angledApse: Heart = (sketch, side) =>
  withAltar(eightSided(sketch, side, side, { landmark: 'Apse' }), side);

const breakthrough: Heart = (sketch, side) => {
  const { random } = sketch;
  const lobeY = random.pick([-side / 2 - 2, 0]);
  const lobe = blob(random, random.integer(1, 3), lobeY, side - 3, side / 2 + 2);
  const cave = blob(random, 0, -side / 2, side, side);
  const inner = blob(random, 2, 1 - side / 2, side - 3, side - 2);
  return sketch
    .room(side > 8 ? [...cave, ...lobe] : cave, { walls: 'rough', landmark: 'Breakthrough' })
    .paint('rubble', blob(random, -1, -2, 4, 4))
    .paint('shallow-water', blob(random, side / 2, lobeY / 2, side / 2, side / 2))
    .scatter(random, ['crystal', 'stalagmites', 'crystal', 'crystal', 'stalagmites'], inner);
};

const deepRift: Heart = (sketch, side) => {
  const middle = side / 2;
  const bend = sketch.random.pick([-1, 1]);
  const rift = every(1, -middle, middle).flatMap((y) =>
    rect(middle - 2 + (y < -2 ? bend : y > 1 ? -bend : 0), y, 2, 1),
  );
  return roughRoom(sketch, side + 1, side, { landmark: 'Deep rift' })
    .paint('chasm', rift)
    .bridge(rect(middle - 3, 0, 4, 1))
    .scatter(sketch.random, ['crystal', 'ore', 'crystal', 'ore'], band(middle + 2, middle - 2, 4));
};

const sunlessLake: Heart = (sketch, side) => {
  const { random } = sketch;
  const [length, half] = [side + random.integer(1, 3), side / 2];
  return roughRoom(sketch, length, side, { landmark: 'Sunless lake' })
    .paint('shallow-water', blob(random, 3, 1 - half, length - 3, side - 2))
    .paint('deep-water', blob(random, 5, 3 - half, length - 6, side - 6))
    .put('boat', 2, 0, 'ahead');
};

const islandLake: Heart = (sketch, side) => {
  const { random } = sketch;
  const [length, half] = [side + 3, side / 2];
  const island = blob(random, half + 1, -2, 4, 4);
  const water = blob(random, 2, -half, length - 2, side).filter(
    ({ x, y }) => !island.some((cell) => cell.x === x && cell.y === y),
  );
  return roughRoom(sketch, length, side, { landmark: 'Island lake' })
    .paint('shallow-water', water)
    .bridge(rect(1, 0, half + 1, 1))
    .put('obelisk', half + 3, -1)
    .put('bones', half + 3, 0);
};

const greatCistern: Heart = (sketch, side) => {
  const middle = side / 2;
  const rim = side > 8 ? 2 : 1;
  return roundRoom(sketch, side, { landmark: 'Great cistern' })
    .paint('shallow-water', disc(rim, rim - middle, side - 2 * rim))
    .paint('deep-water', disc(rim + 1, rim + 1 - middle, side - 2 * rim - 2))
    .bridge(rect(middle, rim - middle, 1, side - 2 * rim))
    .pair('grate', side - 2, 1);
};

const reservoir: Heart = (sketch, side) => {
  const half = side > 8 ? 5 : 4;
  const room = sketch
    .room(band(0, side + 1, 2 * half), { landmark: 'Pillared reservoir' })
    .paint('shallow-water', band(1, side - 3, 2 * half - 2))
    .paint('raised-floor', band(side - 2, 3, 2 * half))
    .pair('grate', side, 1)
    .put('lever', side, half - 1);
  for (const x of every(2, 2, side - 2)) room.pair('pillar', x, half - 3);
  return room;
};

const moatedHeart: Heart = (sketch, side) =>
  moated(roundRoom(sketch, side, { landmark: 'Labyrinth’s heart' }), side)
    .put('obelisk', side / 2 + 1, -2)
    .put('hoard', side / 2 + 1, 1);

const arena: Heart = (sketch, side) =>
  ring(eightSided(sketch, side, side, { landmark: 'Ring of sand' }), 'statue', side)
    .paint('sand')
    .scatter(sketch.random, ['bones', 'chains', 'bones', 'hoard'], band(side / 2 - 1, 3, 4));

const garden: Heart = (sketch, side) =>
  ring(roundRoom(sketch, side, { landmark: 'Buried garden' }), 'flowers', side)
    .paint('grass')
    .put('tree', side / 2, -1)
    .put('hoard', side / 2, -2);

export const HEARTS: Record<ThemeName, readonly Heart[]> = {
  keep: [lordsHall, throneRoom],
  crypt: [rotunda, rotunda, drownedTomb],
  temple: [roundApse, angledApse],
  mine: [breakthrough, breakthrough, deepRift],
  cavern: [sunlessLake, islandLake],
  sewer: [greatCistern, greatCistern, reservoir],
  labyrinth: [moatedHeart, arena, garden],
};
