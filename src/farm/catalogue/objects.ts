import { entry, idFromName, type Entry, type Group } from './entry.ts';

/** A save id with no table is a big craftable's. Several are parted by spaces. */
type Row = readonly [name: string, saveIds: string, cost?: string, learnt?: string];

const MACHINES: readonly Row[] = [
  ['Keg', '12', '30 wood, 1 copper bar, 1 iron bar, 1 oak resin', 'Farming 8'],
  ['Preserves jar', '15', '50 wood, 40 stone, 8 coal', 'Farming 4'],
  ['Cask', '163', '20 wood, 1 hardwood'],
  ['Cheese press', '16', '45 wood, 45 stone, 10 hardwood, 1 copper bar', 'Farming 6'],
  ['Mayonnaise machine', '24', '15 wood, 15 stone, 1 earth crystal, 1 copper bar', 'Farming 2'],
  ['Loom', '17', '60 wood, 30 fiber, 1 pine tar', 'Farming 7'],
  ['Oil maker', '19', '50 slime, 20 hardwood, 1 gold bar', 'Farming 8'],
  ['Dehydrator', 'Dehydrator', '30 wood, 2 clay, 1 fire quartz'],
  ['Fish smoker', 'FishSmoker', '10 hardwood, 1 sea jelly, 1 river jelly, 1 cave jelly'],
  ['Furnace', '13', '20 copper ore, 25 stone'],
  ['Heavy furnace', 'HeavyFurnace', '2 furnace, 3 iron bar, 50 stone'],
  ['Charcoal kiln', '114', '20 wood, 2 copper bar', 'Foraging 2'],
  ['Crystalarium', '21', '99 stone, 5 gold bar, 2 iridium bar, 1 battery pack', 'Mining 9'],
  ['Seed maker', '25', '25 wood, 10 coal, 1 gold bar', 'Farming 9'],
  ['Recycling machine', '20', '25 wood, 25 stone, 1 iron bar', 'Fishing 4'],
  ['Bone mill', '90', '10 bone fragment, 3 clay, 20 stone'],
  ['Geode crusher', '182', '2 gold bar, 50 stone, 1 diamond'],
  ['Wood chipper', '211', '1000 gold'],
  ['Deconstructor', '265', '20 Qi gem'],
  ['Bait maker', 'BaitMaker', '3 iron bar, 3 coral, 1 sea urchin', 'Fishing 6'],
  ['Worm bin', '154', '15 hardwood, 1 gold bar, 1 iron bar, 50 fiber', 'Fishing 4'],
  ['Deluxe worm bin', 'DeluxeWormBin', '1 worm bin, 30 moss', 'Fishing 8'],
  ['Mushroom log', 'MushroomLog', '10 hardwood, 10 moss', 'Foraging 4'],
  ['Mushroom box', '128'],
  ['Tapper', '105', '40 wood, 2 copper bar', 'Foraging 4'],
  ['Heavy tapper', '264', '30 hardwood, 1 radioactive bar'],
  ['Lightning rod', '9', '1 iron bar, 1 refined quartz, 5 bat wing', 'Foraging 6'],
  ['Solar panel', '231', '10 refined quartz, 5 iron bar, 5 gold bar'],
  ['Slime incubator', '156', '2 iridium bar, 100 slime', 'Combat 8'],
  ['Slime egg-press', '158', '25 coal, 1 fire quartz, 1 battery pack', 'Combat 6'],
  ['Incubator', '101 102 103'],
  ['Ostrich incubator', '254', '50 bone fragment, 50 hardwood, 20 cinder shard'],
  ['Anvil', 'Anvil', '50 iron bar'],
  ['Mini-forge', 'MiniForge', '5 dragon tooth, 10 iron bar, 10 gold bar, 5 iridium bar'],
  ['Coffee maker', '246'],
  ['Soda machine', '117'],
  ['Crab pot', 'small:710', '40 wood, 3 iron bar', 'Fishing 3'],
];

const CHESTS: readonly Row[] = [
  ['Chest', '130', '50 wood'],
  ['Stone chest', '232', '50 stone'],
  ['Big chest', 'BigChest', '120 wood, 2 copper bar'],
  ['Big stone chest', 'BigStoneChest', '250 stone'],
  ['Junimo chest', '256', '15 Qi gem'],
  ['Mini-fridge', '216', '3000 gold'],
  ['Mini-shipping bin', '248', '60 Qi gem'],
  ['Hopper', '275', '10 hardwood, 1 iridium bar, 1 radioactive bar'],
];

const SIGNS: readonly Row[] = [
  ['Workbench', '208', '2000 gold'],
  ['Wood sign', '37', '25 wood'],
  ['Stone sign', '38', '25 stone'],
  ['Dark sign', '39', '5 bat wing, 5 bone fragment'],
  ['Text sign', 'TextSign', '25 wood'],
];

const LIGHTS: readonly Row[] = [
  ['Torch', 'small:93', '1 wood, 2 sap'],
  ['Wood lamp-post', '152', '50 wood, 1 battery pack'],
  ['Iron lamp-post', '153', '1 iron bar, 1 battery pack'],
  ['Wooden brazier', '143', '10 wood, 1 coal, 5 fiber'],
  ['Stone brazier', '144', '10 stone, 1 coal, 5 fiber'],
  ['Gold brazier', '145', '1 gold bar, 1 coal, 5 fiber'],
  ['Stump brazier', '147', '5 hardwood, 1 coal'],
  ['Carved brazier', '148', '10 hardwood, 1 coal'],
  ['Skull brazier', '149', '10 bone fragment'],
  ['Barrel brazier', '150', '50 wood, 1 solar essence, 1 coal'],
  ['Marble brazier', '151', '1 marble, 1 aquamarine, 100 stone'],
  ['Campfire', '146', '10 stone, 10 wood, 10 fiber'],
  ['Cookout kit', '278', '15 wood, 10 fiber, 3 coal'],
  ['Jack-o-lantern', 'small:746', '1 pumpkin, 1 torch'],
];

const OTHERS: readonly Row[] = [
  ['Garden pot', '62', '1 clay, 10 stone, 1 refined quartz'],
  ['Feed hopper', '99'],
  ['Heater', '104', '2000 gold'],
  ['Auto-grabber', '165', '25000 gold'],
  ['Auto-petter', '272', '50000 gold'],
  ['Mini-obelisk', '238', '30 hardwood, 20 solar essence, 3 gold bar'],
  ['Farm computer', '239', '1 dwarf gadget, 1 battery pack, 10 refined quartz'],
  ['Mini-jukebox', '209', '2 iron bar, 1 battery pack'],
  ['Telephone', '214', '2000 gold'],
  ['Sewing machine', '247'],
  ["Tub o' flowers", '108', '15 wood, 1 tulip bulb, 1 jazz seeds, 1 poppy seeds, 1 spangle seeds'],
  ['Wicked statue', '83', '5 coal, 25 stone'],
  ['Staircase', '71', '99 stone', 'Mining 2'],
  ['Statue of blessings', 'StatueOfBlessings', '999 stone, 999 fiber, 999 sap, 333 moss'],
  ['Statue of the dwarf king', 'StatueOfTheDwarfKing', '20 iridium bar'],
  ['Statue of endless fortune', '127'],
  ['Statue of perfection', '160'],
  ['Statue of true perfection', '280'],
  ['Flute block', 'small:464', '10 wood, 2 copper ore, 20 fiber'],
  ['Drum block', 'small:463', '10 stone, 2 copper ore, 20 fiber'],
  ['House plant', '0 1 2 3 4 5 6 7'],
  ['Seasonal plant', '184 188 192 196 200 204'],
  ['Ornamental hay bale', '45'],
  ['Lawn flamingo', '36'],
  ['Grave stone', '47'],
  ['Stone cairn', '32'],
  ['Stone owl', '54 95'],
  ['Log section', '46'],
];

/** A save keeps these apart from its objects, each with a size of its own. */
const FURNISHINGS = ['Furniture', 'Rug'].map((name) => {
  const item = { type: 'object', kind: 'machine', variant: idFromName(name) } as const;
  return entry('Other things', name, item, { walkable: name === 'Rug' });
});

const GIANT_CROPS = ['Cauliflower', 'Melon', 'Pumpkin', 'Powdermelon', 'Qi fruit'];

function objects(group: Group, kind: 'chest' | 'machine', rows: readonly Row[]): Entry[] {
  return rows.map(([name, ids, cost, learnt]) => {
    const saveIds = ids.split(' ').map((id) => (id.includes(':') ? id : `big:${id}`));
    const item = { type: 'object', kind, variant: idFromName(name) } as const;
    return entry(group, name, item, { saveIds, cost, learnt, walkable: name === 'Torch' });
  });
}

function giantCrop(crop: string): Entry {
  const name = `Giant ${crop.replace(/^(?!Qi)./, (letter) => letter.toLowerCase())}`;
  const item = { type: 'object', kind: 'machine', variant: idFromName(name) } as const;
  const saveIds = [`giant:${crop.replace(' fruit', 'Fruit')}`];
  return entry('Other things', name, item, { height: 3, width: 3, saveIds });
}

export const OBJECT_ENTRIES: readonly Entry[] = [
  ...objects('Machines', 'machine', MACHINES),
  ...objects('Chests and signs', 'chest', CHESTS),
  ...objects('Chests and signs', 'machine', SIGNS),
  ...objects('Lights', 'machine', LIGHTS),
  ...objects('Other things', 'machine', OTHERS),
  ...FURNISHINGS,
  ...GIANT_CROPS.map(giantCrop),
];
