import { counted } from '../../model/words.ts';
import { reachDepth, tally } from '../coverage.ts';
import type { WaterPlan } from '../planner/plan.ts';
import { isPlantable, TILE, type Survey } from '../survey.ts';
import { spareSprinklers } from './work.ts';

/** What a plan's verdict leaves unsaid, given the farm with that plan on it. */
export function remarksOn(survey: Survey, plan: WaterPlan): string[] {
  const spare = spareSprinklers(survey);
  const hasSand = survey.tiles.some((tile) => isPlantable(tile) && tile & TILE.sandy);
  return [
    ...(plan.goal === 'crops' ? onCrops(survey, plan) : onSoil(survey, plan)),
    spare > 0 && `${counted(spare, 'sprinkler is', 'sprinklers are')} left in the inventory.`,
    hasSand && 'Sprinklers do not work on sand, so it is left out.',
  ].filter((remark) => remark !== false);
}

function onCrops(survey: Survey, { dry }: WaterPlan): (string | false)[] {
  const open = tally(survey).cropsOpenToCrows;
  return [
    dry > 0 && `${counted(dry, 'crop')} cannot be watered as things stand.`,
    open > 0 && `Crows can get at ${counted(open, 'crop')}.`,
  ];
}

function onSoil(survey: Survey, { goal, dry }: WaterPlan): (string | false)[] {
  const taken = tilesUnderScarecrows(survey);
  return [
    taken > 0 && `Scarecrows then take ${counted(taken, 'watered tile')}.`,
    goal !== 'soil' && dry > 0 && `No sprinkler can reach ${counted(dry, 'tile')}.`,
  ];
}

/** The watered tiles that the planner's own scarecrows stand on. */
function tilesUnderScarecrows(survey: Survey): number {
  const water = reachDepth(survey, 'sprinkler');
  return survey.pieces.filter(({ item, row, col }) => {
    const isSoil = (survey.at(row, col) & (TILE.tillable | TILE.sandy)) === TILE.tillable;
    return item.type === 'scarecrow' && !item.keep && isSoil && water[survey.indexOf(row, col)];
  }).length;
}
