import type { LevelPlay } from '../../model/play.ts';
import type { Game } from '../../model/records.ts';
import { FloorPlan } from '../floor-plan.ts';
import { publicMark } from '../players/public-records.ts';
import { playedMapFollower } from './played-map.ts';

/** All plans share it, so that what a token sees on one of them need not be found again on another. */
const followMap = playedMapFollower(publicMark);

/**
 * Follows the Level that is played on, with its doors as they stand and a plain wall for each that
 * is still secret. Walls bend to meet a door, so sight would otherwise give a secret one away.
 */
export function playersPlanFollower(): (game: Game, here: LevelPlay) => FloorPlan {
  let plan: FloorPlan | undefined;
  return (game, here) => {
    const map = followMap(game, here);
    if (plan?.level.id === here.level) plan.update(map);
    else plan = new FloorPlan(map, here.level);
    return plan;
  };
}
