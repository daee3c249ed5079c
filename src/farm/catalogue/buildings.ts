import { BUILDING_KINDS } from '../../model/farm-items.ts';
import { BUILDINGS, type BuildingKind } from '../buildings.ts';
import { entry, idFromName, type Entry } from './entry.ts';

type Tier = readonly [name: string, cost?: string];

/** Each tier after the first is an upgrade of the one before, and costs what it says on top. */
const TIERS: Record<Exclude<BuildingKind, 'obelisk'>, readonly Tier[]> = {
  coop: [
    ['Coop', '4000 gold, 300 wood, 100 stone'],
    ['Big coop', '10000 gold, 400 wood, 150 stone'],
    ['Deluxe coop', '20000 gold, 500 wood, 200 stone'],
  ],
  barn: [
    ['Barn', '6000 gold, 350 wood, 150 stone'],
    ['Big barn', '12000 gold, 450 wood, 200 stone'],
    ['Deluxe barn', '25000 gold, 550 wood, 300 stone'],
  ],
  shed: [
    ['Shed', '15000 gold, 300 wood'],
    ['Big shed', '20000 gold, 550 wood, 300 stone'],
  ],
  silo: [['Silo', '100 gold, 100 stone, 10 clay, 5 copper bar']],
  well: [['Well', '1000 gold, 75 stone']],
  mill: [['Mill', '2500 gold, 150 wood, 50 stone, 4 cloth']],
  stable: [['Stable', '10000 gold, 100 hardwood, 5 iron bar']],
  'fish-pond': [['Fish pond', '5000 gold, 200 stone, 5 seaweed, 5 green algae']],
  'slime-hutch': [['Slime hutch', '10000 gold, 500 stone, 10 refined quartz, 1 iridium bar']],
  cabin: [['Cabin', '100 gold']],
  'shipping-bin': [['Shipping bin', '250 gold, 150 wood']],
  'pet-bowl': [['Pet bowl', '5000 gold, 25 hardwood']],
  'junimo-hut': [['Junimo hut', '20000 gold, 200 stone, 9 starfruit, 100 fiber']],
  'gold-clock': [['Gold clock', '10000000 gold']],
  greenhouse: [['Greenhouse']],
  farmhouse: [
    ['Farmhouse'],
    ['Farmhouse with kitchen', '10000 gold, 450 wood'],
    ['Farmhouse with nursery', '65000 gold, 100 hardwood'],
    ['Farmhouse with cellar', '100000 gold'],
  ],
};

const OBELISKS: readonly Tier[] = [
  ['Earth obelisk', '500000 gold, 10 iridium bar, 10 earth crystal'],
  ['Water obelisk', '500000 gold, 5 iridium bar, 10 clam, 10 coral'],
  ['Desert obelisk', '1000000 gold, 20 iridium bar, 10 coconut, 10 cactus fruit'],
  ['Island obelisk', '1000000 gold, 10 iridium bar, 10 dragon tooth, 10 banana'],
];

function building(kind: BuildingKind, [name, cost]: Tier, before?: Tier): Entry {
  const variant = idFromName(name);
  const item = { type: 'building', kind, ...(variant !== kind && { variant }) } as const;
  const { height, width } = BUILDINGS[kind];
  const savedName = name.replaceAll(/ \w/g, (letter) => letter.toUpperCase());
  const upgradeOf = before && idFromName(before[0]);
  const saveIds = [`building:${savedName}`];
  return entry('Buildings', name, item, { height, width, cost, upgradeOf, saveIds });
}

function entriesOf(kind: BuildingKind): Entry[] {
  if (kind === 'obelisk') return OBELISKS.map((tier) => building(kind, tier));
  return TIERS[kind].map((tier, at, tiers) => building(kind, tier, tiers[at - 1]));
}

/** Those that every farm starts with come last. */
export const BUILDING_ENTRIES: readonly Entry[] = BUILDING_KINDS.flatMap(entriesOf).toSorted(
  (a, b) => Number(isGiven(a)) - Number(isGiven(b)),
);

function isGiven({ id }: Entry): boolean {
  return /^(farmhouse|greenhouse|shipping-bin|pet-bowl)/.test(id);
}
