import { purpose as described } from '../stock/theme.ts';

/** Small places that any dungeon may have, so that a theme's own need not repeat. */
export const BYWAYS = [
  described(
    'Fallen roof',
    { rubble: 'scatter' },
    'Part of the roof has come down, and dust still trickles from the scar.',
    'Broken stone covers the floor, and someone has cleared a narrow path through it.',
  ),
  described(
    'Cold camp',
    { campfire: 'middle', sack: 'corner' },
    'A ring of stones holds a fire that was fed with broken arrows.',
    'A small fire has burned low, beside a sack that has been slit open.',
  ),
  described(
    'Spiders’ corner',
    { web: 'corners' },
    'Webs hang in grey sheets, and stir although the air is still.',
    'Every corner is thick with web, and one of the bundles in it wears a boot.',
  ),
  described(
    'Damp hollow',
    { mushrooms: 'scatter' },
    'The walls sweat, and pale mushrooms crowd out of every crack.',
    'Mushrooms grow here in neat rows. Someone has been picking them.',
  ),
  described(
    'Forgotten shrine',
    { statue: 'head', candles: 'corner' },
    'A statue has lost its face, but the candles before it are new.',
    'Wax has run down from a hundred candles, under a statue with one hand held out.',
  ),
  described(
    'Last stand',
    { bones: 'scatter', crate: 'corner' },
    'Bones lie behind an upturned crate, all facing the way in.',
    'A crate full of arrows did not save whoever left these bones.',
  ),
  described(
    'Rubbish heap',
    { pots: 'corner', bones: 'scatter' },
    'Cracked pots and gnawed bones have been thrown here for years.',
    'The smell comes first. Then there are the pots, the bones and the flies.',
  ),
  described(
    'Looters’ dig',
    { pit: 'middle', 'pick-and-shovel': 'corner' },
    'Someone has dug a pit in the floor, and left the shovel as if they meant to come back.',
    'A pick stands beside a fresh pit. Whoever dug it stopped very suddenly.',
  ),
  described(
    'Old barricade',
    { barricade: 'head', bedroll: 'corner' },
    'A barricade of doors and benches has been pushed aside, from behind.',
    'Someone slept behind this barricade for a long time, and kept count of the nights.',
  ),
  described(
    'Lost luggage',
    { crate: 'corners', basket: 'corner' },
    'Crates and baskets are labelled for an expedition that got no further.',
    'Mice have been through these crates, and have left only the soap.',
  ),
  described(
    'Sunken floor',
    { pool: 'middle' },
    'The floor has sagged, and a pool has gathered in it. Each drip rings like a glass.',
    'A pool lies in a dip of the floor. There are coins in it, and none is old.',
  ),
];

/** These need no furniture, for a room that has no space for any, or has some of its own. */
export const BARE_ROOMS = [
  described(
    'Antechamber',
    {},
    'Many people have waited here. The wall is polished at the height of a shoulder.',
    'Someone has begun to carve their name here, and has been called away.',
  ),
  described(
    'Echoing room',
    {},
    'Every sound comes back a moment late, and a little changed.',
    'Your footsteps go on for two paces after you stop.',
  ),
  described(
    'Scribbled room',
    {},
    'The walls are covered in names and dates. The latest is last week’s.',
    'Warnings in a dozen hands cover the walls, and contradict each other.',
  ),
  described(
    'Draughty corner',
    {},
    'Cold air whistles through a crack, and lamps gutter.',
    'The dust here has been blown into neat little dunes.',
  ),
  described(
    'Swept room',
    {},
    'The floor has been swept, very recently, and right into the corners.',
    'There is no dust here at all, and there is a faint smell of soap.',
  ),
  described(
    'Scorched room',
    {},
    'Soot blackens the walls, except for one patch in the shape of a person.',
    'Something burned here long ago, and the stone is still warm.',
  ),
];
