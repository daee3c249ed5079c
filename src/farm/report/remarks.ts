import { regionHas, type Region } from '../../grid/region.ts';
import { counted } from '../../model/words.ts';
import { isThirstyCrop, tally } from '../coverage.ts';
import type { WaterPlan } from '../planner/plan.ts';
import { isPlantable, TILE, type Survey } from '../survey.ts';
import { spareSprinklers } from './work.ts';

type Remarks = (string | false)[];

const said = (remarks: Remarks) => remarks.filter((remark) => remark !== false);

/** What a plan's verdict leaves unsaid, given the farm with that plan on it. */
export function remarksOn(survey: Survey, plan: WaterPlan, within: Region | null = null): string[] {
  const spare = spareSprinklers(survey);
  const isWanted = plan.goal === 'crops' ? isThirstyCrop : isPlantable;
  const hasSand = survey.tiles.some((tile) => isWanted(tile) && tile & TILE.sandy);
  return said([
    ...(within ? onSelection(survey, within) : []),
    ...(plan.goal === 'crops' ? onCrops(survey, plan) : onSoil(plan)),
    ...cropsDisplaced(survey),
    spare > 0 && `${counted(spare, 'sprinkler is', 'sprinklers are')} left in the inventory.`,
    hasSand && 'Sprinklers do not work on sand, so it is left out.',
  ]);
}

function onSelection(survey: Survey, within: Region): Remarks {
  const outside = survey.pieces.filter(
    ({ item, row, col }) => item.type === 'sprinkler' && !regionHas(within, row, col),
  ).length;
  return [
    'Only the selection was planned and counted.',
    outside > 0 && `${counted(outside, 'sprinkler is', 'sprinklers are')} in use outside it.`,
  ];
}

function onCrops(survey: Survey, { dry }: WaterPlan): Remarks {
  const open = tally(survey).cropsOpenToCrows;
  return [
    dry > 0 && `${counted(dry, 'crop')} cannot be watered as things stand.`,
    open > 0 && `Crows can get at ${counted(open, 'crop')}.`,
  ];
}

function onSoil({ goal, dry, proved, tending, underScarecrows = 0 }: WaterPlan): Remarks {
  const isInVerdict = proved && goal !== 'fewest';
  return [
    tending > 0 &&
      `That is with ${counted(tending, 'sprinkler')} left in place for growing crops. “Plan for after the harvest” lets every one move.`,
    underScarecrows > 0 &&
      !isInVerdict &&
      `That leaves out ${counted(underScarecrows, 'watered tile')} under scarecrows.`,
    goal !== 'soil' &&
      dry > 0 &&
      `${counted(dry, 'tile stays', 'tiles stay')} dry, for want of a place where a sprinkler is not in the way.`,
  ];
}

/** Says how many planned crops lose their tile to a sprinkler, and how many to a scarecrow. */
export function cropsDisplaced(survey: Survey): string[] {
  const onCropsOf = (type: 'sprinkler' | 'scarecrow') => {
    const count = survey.pieces.filter(
      ({ item, row, col }) =>
        item.type === type && (survey.at(row, col) & (TILE.crop | TILE.growing)) === TILE.crop,
    ).length;
    const tiles = count === 1 ? 'takes a planned crop’s tile' : 'take the tiles of planned crops';
    return count > 0 && `${counted(count, type)} ${tiles}.`;
  };
  return said([onCropsOf('sprinkler'), onCropsOf('scarecrow')]);
}

/** Why the best plan for the crops, which is on this farm, still leaves some to water by hand. */
export function whyCropsStayDry(survey: Survey): string[] {
  const onSand = survey.tiles.filter((tile) => isThirstyCrop(tile) && tile & TILE.sandy).length;
  const others = tally(survey).cropsByHand - onSand;
  return said([
    onSand > 0 &&
      `${counted(onSand, 'crop is', 'crops are')} on sand, which sprinklers do not water.`,
    others > 0 && `${counted(others, 'crop')} would still be dry, since ${causeOfDrought(survey)}.`,
  ]);
}

function causeOfDrought(survey: Survey): string {
  if (!survey.farm.craft && spareSprinklers(survey) === 0)
    return 'you own too few sprinklers. Choose a kind to craft';
  return survey.tiles.some((tile) => tile & TILE.growing)
    ? 'a sprinkler cannot stand on a growing crop or in your way. Craft a wider kind, or plan for after the harvest'
    : 'a sprinkler near enough would be in your way or has nowhere to stand. Craft a wider kind';
}
