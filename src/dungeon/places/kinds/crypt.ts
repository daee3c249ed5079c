import { AVENUE, builtStep, eightSided, roundRoom, SHAPED } from '../chambers.ts';
import { extend, sprout, type Chamber, type Link } from '../growth.ts';
import { HEARTS } from '../hearts.ts';
import type { LandmarkName } from '../landmarks.ts';
import type { Part } from '../part.ts';
import { band, every } from '../shapes.ts';
import type { Sketch } from '../sketch.ts';

const PORCH = 4;

/** An aisle with a row of niches on either hand. */
function gallery(landmark: LandmarkName, symbol: string): Chamber {
  return (sketch) => {
    const length = sketch.random.pick([5, 7, 7, 9]);
    const rows = every(2, 1, length);
    const niches = rows.flatMap((x) => band(x, 1, 6));
    const room = sketch.room([...band(0, length, 2), ...niches], { landmark });
    for (const x of rows) room.pair(symbol, x, 1, 'out');
    return room;
  };
}

/** The rooms that the procession passes through. Each is eight cells long, or less. */
const STATIONS: readonly Chamber[] = [
  (sketch) =>
    eightSided(sketch, 8, 8, { landmark: 'Crossing' })
      .pair('candelabra', 2, 1)
      .pair('candelabra', 5, 1),
  (sketch) => {
    const hall = sketch.room(band(0, 8, 6), { landmark: 'Hall of effigies' });
    for (const x of [0, 2, 5, 7]) hall.pair('statue', x, 2);
    return hall.paint('flagstones', band(0, 8, 2));
  },
  (sketch) => roundRoom(sketch, 6, { landmark: 'Bone dome' }).pair('bones', 1, 1).pair('urn', 4, 1),
  (sketch) =>
    sketch
      .room(band(0, 6, 10), { landmark: 'Mourners’ hall' })
      .pair('bench', 1, 2, 'behind')
      .pair('bench', 4, 2, 'behind')
      .pair('candles', 5, 4),
];

/** A processional way through a few halls to a rotunda, with galleries of niches in its wings. */
export function crypt(sketch: Sketch): void {
  const { length, random } = sketch;
  const dome = length >= 40 ? random.pick([10, 10, 12]) : 8;
  const spare = length - PORCH - dome;
  const count = spare >= 28 ? random.pick([2, 2, 3]) : spare >= 20 ? 2 : 1;
  const longest = Math.min(6, Math.floor((spare - 8 * count) / (count + 1)));
  const link: Link = { ...AVENUE, gap: [Math.max(1, longest - 3), Math.max(1, longest)] };
  const porch = sketch
    .room(band(0, PORCH, random.pick([4, 6, 6])), { landmark: 'Lych porch', isEntrance: true })
    .pair('gargoyle', PORCH - 1, 1);
  const heart: Chamber = () => random.pick(HEARTS.crypt)(sketch, dome);
  const axis = [porch];
  for (const chamber of [...random.shuffled(STATIONS).slice(0, count), heart]) {
    const from = axis.at(-1)!;
    axis.push(extend(sketch, from, from.exit('ahead'), { chamber, link }) ?? from);
  }

  sketch.wings(() => {
    const luck = sketch.random;
    const niches = [gallery('Gallery of niches', 'coffin'), gallery('Catacomb', 'skeleton')];
    const rooms: Part[] = [];
    for (const from of luck.shuffled(axis.slice(1))) {
      const isNiches = rooms.length === 0 || (niches.length > 0 && luck.chance(0.35));
      const chamber = isNiches ? niches[0]! : luck.pick(SHAPED);
      const step = { chamber, link: { ...AVENUE, gap: [1, 3] } } as const;
      const room = extend(sketch, from, sketch.sideOf(from), step);
      if (!room) continue;
      rooms.push(room);
      if (isNiches) niches.shift();
    }
    sprout(sketch, rooms, luck.integer(5, 7) - rooms.length, (from) => builtStep(sketch, from));
  });
}
