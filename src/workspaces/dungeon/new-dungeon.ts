import { createDungeon } from '../../dungeon/generate.ts';
import { LATEST_GENERATOR } from '../../dungeon/settings.ts';
import type { Game } from '../../model/records.ts';
import { freshSeed } from './seeds.ts';

export function newDungeon(): Game {
  return createDungeon({ generator: LATEST_GENERATOR, seed: freshSeed() });
}
