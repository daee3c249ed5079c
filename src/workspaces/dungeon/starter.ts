import { createDungeon } from '../../dungeon/generate.ts';
import type { Game } from '../../model/records.ts';
import { freshSeed } from './seeds.ts';

export function starterGame(): Game {
  return createDungeon({ seed: freshSeed() });
}
