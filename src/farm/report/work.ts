import { farmItemLabel, isSpread } from '../../model/farm-items.ts';
import { counted } from '../../model/words.ts';
import type { Standing } from '../pieces.ts';
import { modelKey } from '../reach.ts';
import type { Survey } from '../survey.ts';
import type { Changes } from './changes.ts';
import { countNames } from './shopping.ts';

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** "2 iridium sprinklers with nozzle". */
function countedLabel(count: number, label: string): string {
  return counted(count, label, label.replace(/(?= with )|$/, 's'));
}

/** The changes in a few lines, such as "Move 3 quality sprinklers". */
export function describeWork({ move, place, craft, pickUp, clear }: Changes): string[] {
  const lines = (verb: string, things: readonly Standing[]) =>
    countNames(things.map(({ item }) => farmItemLabel(item))).map(
      ({ name, count }) => `${verb} ${countedLabel(count, name)}`,
    );
  const trees = clear.filter(({ item }) => item.type === 'tree').length;
  // These take a better tool than the player may have, so they are named.
  const large = clear.filter(({ item }) => item.type === 'debris' && !isSpread(item));
  const rest = clear.filter(({ item }) => item.type !== 'tree' && isSpread(item));
  const sorts = new Set(rest.map(({ item }) => farmItemLabel(item)));
  return [
    ...lines('Move', move),
    ...lines('Place', place),
    ...lines('Craft', craft),
    ...lines('Pick up', pickUp),
    ...(trees > 0 ? [`Fell ${counted(trees, 'tree')}`] : []),
    ...lines('Break up', large),
    ...(rest.length > 0
      ? [`Clear ${EITHER.format(sorts)} from ${counted(rest.length, 'tile')}`]
      : []),
  ];
}

/** Those that are owned and stand nowhere in the plan. */
export function spareSprinklers({ farm, pieces }: Survey): number {
  const keys = pieces.flatMap(({ item }) => (item.type === 'sprinkler' ? [modelKey(item)] : []));
  const standing = new Map(countNames(keys).map(({ name, count }) => [name, count]));
  return farm.inventory.reduce(
    (sum, entry) => sum + Math.max(0, entry.count - (standing.get(modelKey(entry)) ?? 0)),
    0,
  );
}
