import type { Room } from '../../model/records.ts';

/** The rooms in which stories end, each with the lines that may be read aloud there. */
const HEARTS = {
  'Lord’s hall': [
    'Long tables lead the eye to two high seats. Only one of them has been dusted.',
    'The tables are laid for a feast that went cold. Braziers still burn beside the throne.',
    'A stained carpet runs between the benches to the high seat, and every board creaks.',
  ],
  'Presence chamber': [
    'Empty suits of armour face a throne, as if waiting to be dismissed.',
    'A carpet crosses the room to a throne, with a strongbox within reach of its arm.',
  ],
  Rotunda: [
    'Pillars carry a dome that is lost in the dark. Two stone tombs lie side by side beneath it.',
    'Two tombs share a platform under the dome. A whisper here goes all the way round the wall.',
    'The dome is painted with stars that nobody has seen. Below them, one of two lids is askew.',
  ],
  'Drowned rotunda': [
    'Still water rings a single tomb. Its candles are doubled in the flood, and they are lit.',
    'A footbridge crosses black water to a tomb that somebody wanted kept at a distance.',
  ],
  Apse: [
    'The altar stands on a dais under a half dome. The statues have been turned to face it.',
    'Wax has run down from the altar in long white ropes. Two statues hide their eyes.',
    'The carpet ends at a dais. The altar on it is warm, and the air above it trembles.',
  ],
  'Labyrinth’s heart': [
    'After so many corners, a circle. One bridge crosses a moat to an obelisk.',
    'An obelisk rises from a moated platform. Names cover it, and there is space for more.',
  ],
  'Ring of sand': [
    'Statues look down on a floor of sand. It has been raked, but the bones were left.',
    'The walls draw back round a ring of sand, where stone spectators wait for the next bout.',
  ],
  'Buried garden': [
    'A tree grows here in full leaf, with no sun. Gold glints among its roots.',
    'Soft grass, flowers and one great tree. After the bare stone, the smell is dizzying.',
  ],
  Breakthrough: [
    'The pick marks stop at a heap of spoil. Beyond it, crystals grow that nobody has cut.',
    'The last blow of a pick opened this cave. Crystals throw the lamplight back from a pool.',
  ],
  'Deep rift': [
    'The diggers broke into a cave with no floor in its middle. The richest ore is on the far side.',
    'Warm air rises from a crack in the world. A few planks cross it, toward a glitter.',
  ],
  'Sunless lake': [
    'Black water stretches past the reach of any lamp. Someone has left a boat.',
    'A boat rocks at the edge of a lake, though there is no wind and no current.',
  ],
  'Island lake': [
    'A long, low bridge leads over the water to an island with one standing stone.',
    'Drips ring the lake like slow bells. On its island, bones are heaped against a tall stone.',
  ],
  'Great cistern': [
    'All the drains end in this one deep basin. A narrow bridge crosses it, with no rail.',
    'The water turns slowly round a deep well, under a bridge. Nothing that goes down comes up.',
  ],
  'Pillared reservoir': [
    'Rows of pillars wade off through the water, toward a dry ledge with a lever.',
    'Ripples run between the pillars long after the splash. A ledge shows at the far end.',
  ],
} as const;

/** The rooms that make a place what it is. One that a place can have twice has two lines. */
export const LANDMARKS = {
  ...HEARTS,
  Gatehouse: [
    'Murder holes dot the vault, and the lever for the gate is bright with recent use.',
    'Two braziers flank the inner doors. The rack by the gate has more pegs than spears.',
  ],
  Bailey: [
    'Grass has crept over the yard. A cobbled path runs from the gate to the doors of the hall.',
    'Arrow slits watch the yard from every side. The cobbles lead straight on, with no cover.',
  ],
  'Lych porch': [
    'Two gargoyles watch the way down, and the cold comes from between them.',
    'Bearers once rested their load here, under the eyes of two gargoyles.',
  ],
  'Gallery of niches': [
    'Coffins lie in niches on either hand, feet outward, like sleepers in an inn.',
    'Each niche holds a coffin with a brass plate. The dates run backward as you go in.',
  ],
  Catacomb: [
    'The poorer dead lie on bare ledges, with their hands folded and their shoes gone.',
    'Skeletons fill the niches. Every skull has been turned to watch the aisle.',
  ],
  Crossing: [
    'The vault rises over four tall candlesticks. Every flame leans the same way.',
    'Four candlesticks mark where the bier was set down, for the last words to be said.',
  ],
  'Hall of effigies': [
    'Stone ancestors line a paved way, each with the same long jaw.',
    'Two rows of statues hold out their hands. Coins have been left in some of them.',
  ],
  'Bone dome': [
    'Bones are stacked to the dome in patterns, and the urns hold what was left over.',
    'A round room is walled with skulls. One gap among them is just the size of a head.',
  ],
  'Mourners’ hall': [
    'Benches face the way that the dead were carried. The candles have burned to stubs.',
    'The benches are worn into hollows, and a black veil lies folded on one of them.',
  ],
  Portico: [
    'A row of pillars shelters the great doors. Pilgrims’ hands have polished each at one height.',
    'Sandals lie in pairs among the pillars, before the great doors. Nobody came back for them.',
  ],
  'Cloister garth': [
    'A pillared walk goes round a square of pale grass, where a fountain still runs.',
    'The grass round the fountain has been trodden into a ring, by someone who cannot sleep.',
  ],
  Nave: [
    'A worn carpet runs between the pillars, and every footstep comes back twice.',
    'Pillars march away on both sides of a carpet. The fonts by the door have dried to salt.',
  ],
  'Nave of the pool': [
    'A long pool lies between the pillars, so still that the vault seems to go down as well.',
    'Pilgrims waded the length of this pool. Their coins still lie on the bottom.',
  ],
  Lantern: [
    'A thread of daylight falls from the top of a dome, between four braziers.',
    'The dome gathers every sound to the middle of the floor, where four braziers smoke.',
  ],
  'Main shaft': [
    'A coin of daylight shows far above the planks. Rails run off into the dark.',
    'The planks sag round an open pit. A tally board lists more who went in than came out.',
  ],
  'Ore yard': [
    'Carts stand half loaded among heaps of ore, as if the bell had only just rung.',
    'Ore was sorted here. One heap has been set apart, and chalked with a cross.',
  ],
  'Blind shaft': [
    'A shaft drops out of the floor, and planks cross it. A dropped stone makes no sound.',
    'The miners followed the vein straight down. The bridge over their hole has no rail.',
  ],
  Mouth: [
    'Grass and ferns follow the daylight in for a few paces. The cave breathes out, slowly.',
    'Tracks cross the last of the grass. All of them lead in.',
  ],
  Chasm: [
    'A rift splits the floor from wall to wall. The bridge has been mended, but not well.',
    'A bridge sways over a rift. Far below, water is running.',
  ],
  Sluice: [
    'Water slides away down a brick channel, between two slick walkways.',
    'A rusted lever once held back the water. Tide marks on the wall reach above your head.',
  ],
  Junction: [
    'Channels meet under a dripping dome, and the current turns in a slow ring.',
    'Chalk arrows on the wall disagree about the way. Street noise drifts down through a grate.',
  ],
} as const;

export type LandmarkName = keyof typeof LANDMARKS;

/** A landmark keeps its purpose, its description and its furniture when the map is stocked. */
export function isLandmark({ key }: Pick<Room, 'key'>): boolean {
  return key !== null && Object.hasOwn(LANDMARKS, key.purpose);
}

export function isHeartName(purpose = ''): boolean {
  return Object.hasOwn(HEARTS, purpose);
}

export function isHeart({ key }: Room): boolean {
  return isHeartName(key?.purpose);
}
