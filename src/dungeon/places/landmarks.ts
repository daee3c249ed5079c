import type { Room } from '../../model/records.ts';

/** The rooms that make a place what it is, each with the line that is read aloud there. */
export const LANDMARKS = {
  Gatehouse: 'Murder holes dot the vault, and the lever for the gate is bright with recent use.',
  Bailey:
    'Grass has crept over the yard. A cobbled path runs from the gate to the doors of the hall.',
  'Lord’s hall': 'Long tables lead the eye to two high seats. Only one of them has been dusted.',
  'Lych porch': 'Two gargoyles watch a pair of doors, and the cold comes from under them.',
  'Gallery of niches':
    'Coffins lie in niches on either hand, feet outward, like sleepers in an inn.',
  Crossing: 'Four ways meet among tall candlesticks. Every flame leans the same way.',
  Rotunda:
    'Pillars carry a dome that is lost in the dark. Two stone tombs lie side by side beneath it.',
  Portico:
    'A row of pillars shelters the great doors. Pilgrims’ hands have polished each at one height.',
  Nave: 'A worn carpet runs between the pillars, and every footstep comes back twice.',
  Apse: 'The altar stands on a dais under a half dome. The statues have been turned to face it.',
  'Labyrinth’s heart': 'After so many corners, a circle. One bridge crosses a moat to an obelisk.',
  'Main shaft': 'A coin of daylight shows far above the planks. Rails run off into the dark.',
  Breakthrough:
    'The pick marks stop at a heap of spoil. Beyond it, crystals grow that nobody has cut.',
  Mouth: 'Grass and ferns follow the daylight in for a few paces. The cave breathes out, slowly.',
  Chasm: 'A rift splits the floor from wall to wall. The bridge has been mended, but not well.',
  'Sunless lake': 'Black water stretches past the reach of any lamp. Someone has left a boat.',
  Sluice: 'Water slides away down a brick channel, between two slick walkways.',
  Junction: 'Channels meet under a dripping dome, and the current turns in a slow ring.',
  'Great cistern':
    'All the drains end in this one deep basin. A narrow bridge crosses it, with no rail.',
} as const;

export type LandmarkName = keyof typeof LANDMARKS;

/** Where a story ends, if the map has one of them. */
const HEARTS: ReadonlySet<string> = new Set<LandmarkName>([
  'Lord’s hall',
  'Rotunda',
  'Apse',
  'Labyrinth’s heart',
  'Breakthrough',
  'Sunless lake',
  'Great cistern',
]);

/** A landmark keeps its purpose, its description and its furniture when the map is stocked. */
export function isLandmark({ key }: Pick<Room, 'key'>): boolean {
  return key !== null && Object.hasOwn(LANDMARKS, key.purpose);
}

export function isHeart({ key }: Room): boolean {
  return HEARTS.has(key?.purpose ?? '');
}
