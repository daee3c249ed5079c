import * as v from 'valibot';
import * as steps from '../dungeon/randomizers.ts';
import type { Randomizer, RandomRoomsOptions } from '../dungeon/randomizers.ts';
import { SETTINGS } from '../dungeon/settings.ts';
import type { Game } from '../model/records.ts';
import {
  callback,
  cell,
  check,
  checkedGame,
  checkLevelId,
  listOf,
  optionsOf,
  seed as seedSchema,
  text,
  trust,
  whole,
} from './arguments.ts';
import { patternSchema } from './patterns.ts';
import { checkedRandom, probability } from './random.ts';

/** Runs randomizers in order over a Level, by default the first, on one seeded stream of chance. */
export function randomize(
  game: Game,
  randomizers: readonly Randomizer[],
  seed: string | number,
  levelId?: number,
): Game {
  const start = checkedGame(game);
  check('randomizers', listOf(callback), randomizers);
  check('seed', seedSchema, seed);
  if (levelId !== undefined) checkLevelId(start, levelId);
  const id = levelId ?? start.levelOrder[0]!;
  const random = checkedRandom(seed);
  return randomizers.reduce(
    (current, randomizer, at) =>
      checkedGame(randomizer(current, id, random), `The result of randomizers[${at}]`),
    start,
  );
}

const randomSchema = v.object(
  { fraction: callback, integer: callback, chance: callback, pick: callback, shuffled: callback },
  'the Random that a randomizer is given',
);

/** A user's own randomizer may call a built-in one. */
function guarded(randomizer: Randomizer): Randomizer {
  return (game, levelId, random) => {
    const valid = checkedGame(game);
    checkLevelId(valid, levelId);
    check('random', randomSchema, random);
    return trust(randomizer(valid, levelId, random));
  };
}

function returning<Given extends unknown[], Result>(
  name: string,
  schema: v.GenericSchema,
  choose: ((...given: Given) => Result) | undefined,
) {
  return (
    choose &&
    ((...given: Given): Result => {
      const result = choose(...given);
      check(`options.${name}()`, schema, result);
      return result;
    })
  );
}

const COUNTS = ['minRoomSize', 'maxRoomSize', 'maxRooms', 'roomAttempts'] as const;
const roomsOptions = optionsOf({
  size: callback,
  position: callback,
  name: callback,
  entrances: callback,
  ...Object.fromEntries(COUNTS.map((name) => [name, SETTINGS[name].schema])),
});

/** Drops rooms on a Level's rock as the classic style does, with any of its choices replaced. */
export function randomRooms(options: RandomRoomsOptions = {}): Randomizer {
  check('options', roomsOptions, options);
  return guarded(
    steps.randomRooms({
      ...options,
      size: returning('size', patternSchema, options.size),
      position: returning('position', cell, options.position),
      name: returning('name', text, options.name),
      entrances: returning('entrances', whole(0, 1_000_000), options.entrances),
    }),
  );
}

/** Leaves each cell of rock filled with some chance, and makes the others the floor of one hallway. */
export function randomFill(chance = 0.5): Randomizer {
  check('chance', probability, chance);
  return guarded(steps.randomFill(chance));
}
