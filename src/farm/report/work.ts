import { farmItemLabel, isSpread, type FarmItem } from '../../model/farm-items.ts';
import { capitalised, counted } from '../../model/words.ts';
import { entryOf } from '../catalogue/catalogue.ts';
import { isFlat, type Standing } from '../pieces.ts';
import { modelKey } from '../reach.ts';
import type { Survey } from '../survey.ts';
import type { Changes } from './changes.ts';
import { countNames } from './shopping.ts';

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });

export type Task = Exclude<keyof Changes, 'keep'>;

/** What the player does with a thing, in the game's terms. */
export function verbFor(task: Task, item: FarmItem): string {
  const isBareSoil = item.type === 'plot' && item.crop === '';
  switch (task) {
    case 'pickUp':
      if (item.type === 'building') return 'Demolish';
      if (item.type !== 'plot') return 'Pick up';
      return isBareSoil ? 'Level' : 'Harvest or dig up';
    case 'craft':
      if (item.type === 'building') return 'Build';
      return entryOf(item)?.cost || item.type === 'sprinkler' ? 'Craft' : 'Get';
    case 'plant':
      return isBareSoil ? 'Make' : 'Plant';
    case 'upgrade':
      return 'Upgrade to';
    default:
      return capitalised(task);
  }
}

/** A modded thing, or one from format 1, has only its name to go by. */
export function labelOf({ item, name }: Standing): string {
  return item.type === 'object' && !item.variant && name ? name : farmItemLabel(item);
}

/** "2 iridium sprinklers with nozzle", "12 tiles of Melon". */
function countedLabel(count: number, thing: Standing): string {
  const label = labelOf(thing);
  if (isFlat(thing.item) || label.endsWith('weeds')) return `${counted(count, 'tile')} of ${label}`;
  const plural = label.replace(/(s|x|ch|sh)?(?= with | of |$)/, (end) => (end ? `${end}es` : 's'));
  return counted(count, label, plural);
}

function linesFor(things: readonly Standing[], verbOf: (item: FarmItem) => string): string[] {
  const sorts = groupBy(things, (thing) => `${verbOf(thing.item)} ${labelOf(thing)}`);
  return Array.from(
    sorts.values(),
    (same) => `${verbOf(same[0]!.item)} ${countedLabel(same.length, same[0]!)}`,
  );
}

export function groupBy<T, Key>(things: readonly T[], keyOf: (thing: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const thing of things) {
    const group = groups.get(keyOf(thing));
    if (group) group.push(thing);
    else groups.set(keyOf(thing), [thing]);
  }
  return groups;
}

function describeClearing(clear: readonly Standing[]): string[] {
  const isWild = ({ item }: Standing) => item.type === 'tree' && item.kind === 'wild';
  const trees = clear.filter(isWild).length;
  // These are worth keeping, or take a better tool than the player may have, so they are named.
  const named = clear.filter((thing) => !isWild(thing) && !isSpread(thing.item));
  const rest = clear.filter(({ item }) => isSpread(item));
  const sorts = new Set(rest.map(labelOf));
  return [
    ...(trees > 0 ? [`Fell ${counted(trees, 'tree')}`] : []),
    ...linesFor(named, ({ type }) => (type === 'tree' ? 'Fell' : 'Break up')),
    ...(rest.length > 0
      ? [`Clear ${EITHER.format(sorts)} from ${counted(rest.length, 'tile')}`]
      : []),
  ];
}

/** The changes in a few lines, such as "Move 3 quality sprinklers". */
export function describeWork(changes: Changes): string[] {
  const tasks = ['move', 'upgrade', 'place', 'craft', 'plant', 'pickUp'] as const;
  return [
    ...tasks.flatMap((task) => linesFor(changes[task], (item) => verbFor(task, item))),
    ...describeClearing(changes.clear),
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
