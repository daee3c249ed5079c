import { builtInSprinkler } from '../reach.ts';
import { entry, idFromName, type Entry } from './entry.ts';

const SPRINKLERS = [
  ['basic', 'Basic sprinkler', '1 copper bar, 1 iron bar', 'Farming 2'],
  ['quality', 'Quality sprinkler', '1 iron bar, 1 gold bar, 1 refined quartz', 'Farming 6'],
  ['iridium', 'Iridium sprinkler', '1 gold bar, 1 iridium bar, 1 battery pack', 'Farming 9'],
] as const;

const SCARECROW = { type: 'scarecrow', deluxe: false, keep: true } as const;

/** In the order of a save's `whichFloor`. */
const FLOORS: readonly (readonly [name: string, cost: string, makes?: number])[] = [
  ['Wood floor', '1 wood'],
  ['Stone floor', '1 stone'],
  ['Weathered floor', '1 wood'],
  ['Crystal floor', '1 refined quartz', 5],
  ['Straw floor', '1 wood, 1 fiber'],
  ['Gravel path', '1 stone'],
  ['Wood path', '1 wood'],
  ['Crystal path', '1 refined quartz', 5],
  ['Cobblestone path', '1 stone'],
  ['Stepping stone path', '1 stone'],
  ['Brick floor', '2 clay, 5 stone', 5],
  ['Rustic plank floor', '1 wood'],
  ['Stone walkway floor', '1 stone'],
];

const FENCES = [
  ['wood', 'Wood fence', { cost: '2 wood' }],
  ['stone', 'Stone fence', { cost: '2 stone', learnt: 'Farming 2' }],
  ['iron', 'Iron fence', { cost: '1 iron bar', learnt: 'Farming 4', makes: 10 }],
  ['hardwood', 'Hardwood fence', { cost: '1 hardwood', learnt: 'Farming 6' }],
  ['gate', 'Gate', { cost: '10 wood', walkable: true }],
] as const;

type Species = readonly [name: string, saveIds: string, cost?: string];

const WILD_TREES: readonly Species[] = [
  ['Oak tree', '1', '1 acorn'],
  ['Maple tree', '2', '1 maple seed'],
  ['Pine tree', '3', '1 pine cone'],
  ['Mahogany tree', '8', '1 mahogany seed'],
  ['Mushroom tree', '7', '1 mushroom tree seed'],
  ['Mystic tree', '13', '1 mystic tree seed'],
  ['Desert palm', '6'],
  ['Island palm', '9'],
  ['Green rain oak', '10', '1 mossy seed'],
  ['Green rain maple', '11', '1 mossy seed'],
  ['Green rain fern', '12', '1 mossy seed'],
];

/** Each has its sapling's id, and the number that it had until 1.6. */
const FRUIT_TREES: readonly Species[] = [
  ['Cherry tree', '628 0', '3400 gold'],
  ['Apricot tree', '629 1', '2000 gold'],
  ['Orange tree', '630 2', '4000 gold'],
  ['Peach tree', '631 3', '6000 gold'],
  ['Pomegranate tree', '632 4', '6000 gold'],
  ['Apple tree', '633 5', '4000 gold'],
  ['Banana tree', '69 7', '5 dragon tooth'],
  ['Mango tree', '835 8', '75 mussel'],
];

function trees(kind: 'wild' | 'fruit', table: string, species: readonly Species[]): Entry[] {
  return species.map(([name, ids, cost]) => {
    const item = { type: 'tree', kind, variant: idFromName(name) } as const;
    const saveIds = ids.split(' ').map((id) => `${table}:${id}`);
    return entry('Trees and grass', name, item, { cost, saveIds });
  });
}

export const OUTDOOR_ENTRIES: readonly Entry[] = [
  ...SPRINKLERS.map(([kind, name, cost, learnt]) => {
    const item = { type: 'sprinkler', ...builtInSprinkler(kind), keep: true } as const;
    return entry('Sprinklers', name, item, { cost, learnt });
  }),
  entry('Scarecrows and bees', 'Scarecrow', SCARECROW, {
    cost: '50 wood, 1 coal, 20 fiber',
    learnt: 'Farming 1',
    saveIds: ['big:8'],
  }),
  entry(
    'Scarecrows and bees',
    'Deluxe scarecrow',
    { ...SCARECROW, deluxe: true },
    { cost: '50 wood, 1 iridium ore, 40 fiber', saveIds: ['big:167'] },
  ),
  entry(
    'Scarecrows and bees',
    'Rarecrow',
    { ...SCARECROW, variant: 'rarecrow' },
    { saveIds: [110, 113, 126, 136, 137, 138, 139, 140].map((id) => `big:${id}`) },
  ),
  entry(
    'Scarecrows and bees',
    'Bee house',
    { type: 'bee-house' },
    {
      cost: '40 wood, 8 coal, 1 iron bar, 1 maple syrup',
      learnt: 'Farming 3',
      saveIds: ['big:10'],
    },
  ),
  ...FLOORS.map(([name, cost, makes = 1], whichFloor) => {
    const details = { cost, makes, walkable: true, saveIds: [`floor:${whichFloor}`] };
    return entry('Paths and floors', name, { type: 'path', variant: idFromName(name) }, details);
  }),
  ...FENCES.map(([kind, name, details]) => entry('Fences', name, { type: 'fence', kind }, details)),
  ...trees('fruit', 'fruit', FRUIT_TREES),
  ...trees('wild', 'tree', WILD_TREES),
  entry(
    'Trees and grass',
    'Tea bush',
    { type: 'tree', kind: 'bush', variant: 'tea-bush' },
    { cost: '2 wild seeds, 5 fiber, 5 wood' },
  ),
  entry('Trees and grass', 'Grass', { type: 'grass' }, { cost: '10 fiber', walkable: true }),
  entry(
    'Trees and grass',
    'Blue grass',
    { type: 'grass', variant: 'blue-grass' },
    { cost: '25 fiber, 10 moss, 1 mystic syrup', walkable: true, saveIds: ['grass:7'] },
  ),
];
