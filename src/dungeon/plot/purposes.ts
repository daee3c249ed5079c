import type { Random } from '../../model/random.ts';
import { sizeOf } from '../stock/stock.ts';
import { purpose as described, type Purpose, type Theme } from '../stock/theme.ts';
import type { Stop } from './stage.ts';

/** Small places that any dungeon may have, so that a theme's own need not repeat. */
const BYWAYS = [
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
];

/** Gives out a theme's purposes: the least used first, and among those one of the room's size. */
export function purposeChooser(theme: Theme, random: Random) {
  const uses = new Map<Purpose, number>();
  const all = [...Object.values(theme.purposes).flat(), ...BYWAYS];

  /** With `furniture`, only a purpose that speaks of nothing else will do. */
  return (
    stop: Stop,
    furniture: ReadonlySet<string> | null,
    isClimax: boolean,
  ): Purpose | undefined => {
    const size = isClimax ? 'large' : sizeOf(stop.space);
    // A great hall cannot be put in a closet, but a store may be large.
    const fitting = all.filter((purpose) =>
      furniture
        ? Object.keys(purpose.furniture).every((symbol) => furniture.has(symbol))
        : size !== 'small' || !theme.purposes.large.includes(purpose),
    );
    const cost = (purpose: Purpose) =>
      2 * (uses.get(purpose) ?? 0) + Number(!theme.purposes[size].includes(purpose));
    const [chosen] = random.shuffled(fitting).toSorted((a, b) => cost(a) - cost(b));
    if (chosen) uses.set(chosen, (uses.get(chosen) ?? 0) + 1);
    return chosen;
  };
}
