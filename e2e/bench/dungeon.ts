import { Map as RotMap, RNG } from 'rot-js';
import { createDungeon } from '../../src/dungeon/generate.ts';
import type { DungeonOptions } from '../../src/dungeon/presets.ts';
import { THEME_NAMES } from '../../src/dungeon/settings.ts';
import { FloorPlan, ROCK } from '../../src/plan/floor-plan.ts';
import type { Game } from '../../src/model/records.ts';
import { loadInPage, median, timeSideBySide, type Bench } from '../support/bench.ts';
import { Editor } from '../support/editor.ts';
import { timeGesture } from './drawing.ts';

const SIDE = 256;
const LARGE = 1024;
const BLOCK = 64;

type Options = Omit<DungeonOptions, 'seed'>;

/** rot-js has nothing like stocking, so it is off. Doors, locks, keys and an entrance are in. */
const ROOMS: Options = { style: 'rooms', stock: false };
/** Dense enough to open as much floor as the cellular automaton does. */
const CAVES: Options = { style: 'caves', stock: false, density: 75 };

const generate = (options: Options, side: number, seed: number) =>
  createDungeon({ ...options, rows: side, cols: side, seed });

/** Each of these returns the cells of floor that it dug. */
function digger(seed: number): number {
  RNG.setSeed(seed + 1);
  let floor = 0;
  // Left alone, Digger gives up after a second, which would tie its work to the machine.
  new RotMap.Digger(SIDE, SIDE, { timeLimit: Infinity }).create(
    (_x, _y, wall) => (floor += 1 - wall),
  );
  return floor;
}

function cellular(seed: number): number {
  RNG.setSeed(seed + 1);
  const map = new RotMap.Cellular(SIDE, SIDE).randomize(0.5);
  for (let generation = 0; generation < 4; generation++) map.create();
  let floor = 0;
  map.connect((_x, _y, alive) => (floor += alive), 1);
  return floor;
}

/** The share of floor in the whole Level, and in its emptiest block. */
function floorShares(game: Game) {
  const { owners, level } = new FloorPlan(game, 0);
  const across = level.width / BLOCK;
  const blocks = new Float64Array(across * across);
  owners.forEach((owner, at) => {
    const block =
      Math.floor(at / level.width / BLOCK) * across + Math.floor((at % level.width) / BLOCK);
    if (owner !== ROCK) blocks[block] += 1 / BLOCK ** 2;
  });
  return {
    whole: blocks.reduce((sum, share) => sum + share) / blocks.length,
    least: Math.min(...blocks),
  };
}

const ms = (time: number) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
const percent = (share: number) => `${Math.round(100 * share)}%`;

/** Generator 2 as the page uses it: with its place, its plot and its furniture. */
async function adventures(bench: Bench) {
  const places = THEME_NAMES.map((preset) => {
    const options: Options = { generator: 2, preset };
    for (let seed = 100; seed < 110; seed++) generate(options, SIDE, seed);
    return [preset, (seed: number) => generate(options, SIDE, seed)] as const;
  });
  const times = await timeSideBySide<string>({ ...Object.fromEntries(places), digger }, 15);
  for (const preset of THEME_NAMES) {
    const name = `generator 2, a stocked 256² ${preset}: speed beside rot-js Digger`;
    const [ours, theirs] = [times[preset], times.digger];
    bench.ratio(name, theirs / ours, { atLeast: 10 }, `${ms(ours)}, ${ms(theirs)}`);
  }
}

/** All of the main thread's work from a step of a slider until the new map is on screen. */
async function slider(bench: Bench) {
  const page = await bench.openEditor();
  const editor = new Editor(page);
  await editor.startEmpty();
  await editor.workspace('Dungeon');
  await editor.button('Generate dungeon').click();
  await loadInPage(page, 'e2e/support/frames.ts', 'benchFrames');
  await page.getByRole('slider', { name: 'Loops' }).focus();
  const { traced, drawImage } = await timeGesture(page, 'slide');
  const steps: number[] = [];
  for (const { phase, time } of traced) steps.push(phase === 'press' ? time : steps.pop()! + time);
  const detail = `${ms(median(steps))} to a drawImage of ${ms(drawImage)}`;
  bench.ratio('a slider at the default size', median(steps) / drawImage, { atMost: 50 }, detail);
}

export default async function dungeon(bench: Bench) {
  await adventures(bench);
  await slider(bench);
  const contests = [
    { name: 'rooms', options: ROOMS, peerName: 'Digger', peer: digger, target: 20, rounds: 15 },
    {
      name: 'caves',
      options: CAVES,
      peerName: 'Cellular with connect',
      peer: cellular,
      target: 30,
      rounds: 7,
    },
  ];
  for (const { name, options, peerName, peer, target, rounds } of contests) {
    // The peer's one warm-up takes about as long as these.
    for (let seed = 100; seed < 120; seed++) generate(options, SIDE, seed);
    let theirFloor = 0;
    const { ours, theirs } = await timeSideBySide(
      {
        ours: (seed) => generate(options, SIDE, seed),
        theirs: (seed) => (theirFloor = Math.max(theirFloor, peer(seed) / SIDE ** 2)),
      },
      rounds,
    );
    const sizes = await timeSideBySide(
      {
        small: (seed) => generate(options, SIDE, seed),
        large: (seed) => generate(options, LARGE, seed),
      },
      5,
    );
    const ourFloor = floorShares(generate(options, SIDE, 0)).whole;
    const { whole, least } = floorShares(generate(options, LARGE, 0));
    bench.ratio(
      `${name}, 256²: speed beside rot-js ${peerName}`,
      theirs / ours,
      { atLeast: target },
      `${ms(ours)}, ${ms(theirs)}`,
    );
    bench.ratio(
      `${name}, 256²: floor beside it`,
      ourFloor / theirFloor,
      { atLeast: 1 },
      `${percent(ourFloor)}, ${percent(theirFloor)}`,
    );
    bench.ratio(
      `${name}: cost of 1024² beside 256²`,
      sizes.large / sizes.small,
      { atMost: 25 },
      `${ms(sizes.large)}, ${ms(sizes.small)}`,
    );
    bench.ratio(
      `${name}, 1024²: floor of the emptiest 64² block beside the mean`,
      least / whole,
      { atLeast: 0.7 },
      `${percent(least)}, ${percent(whole)}`,
    );
  }

  const others = await timeSideBySide(
    {
      'rooms, stocked': (seed) => generate({ style: 'rooms' }, SIDE, seed),
      'rooms on hexes': (seed) => generate({ ...ROOMS, grid: 'hex' }, SIDE, seed),
      maze: (seed) => generate({ style: 'maze', stock: false }, SIDE, seed),
    },
    5,
  );
  for (const [name, time] of Object.entries(others)) bench.note(`${name}, 256²`, ms(time));
}
