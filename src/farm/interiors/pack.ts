import { createRandom, type Random } from '../../model/random.ts';
import { Aisles, FLOOR, type Space } from './aisles.ts';

/** Nearly every round alone reaches the best known layout of each of the game's rooms. */
const ROUNDS = 10;
const STAGES = 50;
const SWEEPS_PER_STAGE = 200;
const HOT = 0.3;
const COLD = 0.14;
/** Below one, so that a sweep does not simply take back the last. */
const ODDS_OF_A_GAIN = 0.9;

/** The entry, and the floor joined to it that takes no machine and so costs nothing to keep. */
function alwaysWalked({ width, tiles, entry }: Space): Set<number> {
  const settled = new Set([entry]);
  for (const tile of settled) {
    for (const side of [tile + 1, tile + width, tile - 1, tile - width]) {
      if (tiles[side] === FLOOR.clear) settled.add(side);
    }
  }
  return settled;
}

/** One cooling, from an empty room. Returns the best layout that it passed. */
function anneal(space: Space, random: Random): number[] {
  const aisles = new Aisles(space);
  const settled = alwaysWalked(space);
  const open = [...aisles.walked.keys()].filter(
    (tile) => aisles.walked[tile] && !settled.has(tile),
  );
  let best: number[] = [];
  for (let stage = 0; stage < STAGES; stage++) {
    const heat = HOT + ((COLD - HOT) * stage) / (STAGES - 1);
    const odds = Array.from({ length: 9 }, (_, loss) => Math.exp(-loss / heat));
    for (let sweep = 0; sweep < SWEEPS_PER_STAGE; sweep++) {
      for (const tile of open) {
        if (!aisles.mayFlip(tile)) continue;
        const gain = aisles.gainOf(tile);
        const chance = gain < 0 ? (odds[-gain] ?? 0) : ODDS_OF_A_GAIN;
        if (!random.chance(chance) || aisles.hingesOn(tile)) continue;
        aisles.flip(tile, gain);
        if (aisles.machines > best.length) best = aisles.machineTiles();
      }
    }
  }
  return best;
}

/** The tiles of as many machines as the search can fit, each of which can be reached. */
export function packMachines(
  space: Space,
  rounds = ROUNDS,
  onRound?: (fraction: number) => void,
): number[] {
  const random = createRandom('machines');
  let best: number[] = [];
  for (let round = 1; round <= rounds; round++) {
    const found = anneal(space, random);
    if (found.length > best.length) best = found;
    onRound?.(round / rounds);
  }
  return best;
}
