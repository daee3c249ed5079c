import { AVENUE, builtStep, closet, DOORWAY, eightSided, roundRoom, SHAPED } from '../chambers.ts';
import { extend, sprout, type Chamber, type Link } from '../growth.ts';
import { HEARTS } from '../hearts.ts';
import type { Part } from '../part.ts';
import { band, every } from '../shapes.ts';
import type { Sketch } from '../sketch.ts';

const PORTICO = 4;
const GARTH = 10;
const LANTERN = 8;
const CHANCEL = 2;
const SHORTEST_NAVE = 11;

const GREAT_DOORS: Link = { ...DOORWAY, far: 'double' };
const CARPETED: Link = {
  ...AVENUE,
  gap: [1, CHANCEL],
  dress: (way) => way.paint('carpet'),
};

const garth: Chamber = (sketch) => {
  const half = sketch.random.pick([5, 6, 7]);
  const court = sketch
    .room(band(0, GARTH, 2 * half), { landmark: 'Cloister garth' })
    .paint('grass', band(2, GARTH - 4, 2 * half - 4))
    .put('fountain', GARTH / 2 - 1, -1);
  for (const x of [1, 3, 6, 8]) court.pair('pillar', x, half - 2);
  return court.pair('pillar', 1, 1).pair('pillar', 8, 1);
};

const lantern: Chamber = (sketch) => {
  const traits = { landmark: 'Lantern' } as const;
  const room = sketch.random.chance(0.5)
    ? roundRoom(sketch, LANTERN, traits)
    : eightSided(sketch, LANTERN, LANTERN, traits);
  return room.paint('flagstones').pair('brazier', 2, 1).pair('brazier', 5, 1);
};

function nave(sketch: Sketch, length: number): Part {
  const { random } = sketch;
  const half = sketch.half >= 15 ? random.integer(4, 6) : 4;
  const hasPool = half > 4 && random.chance(0.4);
  const room = sketch.room(band(0, length, 2 * half), {
    landmark: hasPool ? 'Nave of the pool' : 'Nave',
  });
  for (const x of every(3, 1 + ((length % 3) >> 1), length - 1)) room.pair('pillar', x, half - 2);
  if (hasPool) return room.paint('shallow-water', band(3, length - 6, 2 * half - 8));
  room.paint('carpet', band(0, length, 2)).pair('font', 0, half - 1);
  const seat = half > 5 ? 'pew' : 'bench';
  if (half > 4) for (const x of every(2, 2, length - 3)) room.pair(seat, x, 1, 'behind');
  return room;
}

/** A portico, a pillared nave and an apse with a dais, and at times a cloister or a domed crossing. */
export function temple(sketch: Sketch): void {
  const { length, random } = sketch;
  const apse = length >= 40 ? random.pick([8, 10, 10, 12]) : 8;
  let spare = length - PORTICO - CHANCEL - apse - SHORTEST_NAVE;
  const takes = (cells: number, chance: number) => {
    const isTaken = spare >= cells && random.chance(chance);
    if (isTaken) spare -= cells;
    return isTaken;
  };
  const hasGarth = takes(GARTH, 0.45);
  const hasLantern = takes(LANTERN + CHANCEL, hasGarth ? 0.6 : 0.85);
  const naveLength = SHORTEST_NAVE + Math.min(spare, random.integer(3, 12));

  const half = random.integer(3, 6);
  const portico = sketch
    .room(band(0, PORTICO, 2 * half), { landmark: 'Portico', isEntrance: true })
    .paint('flagstones');
  for (const y of every(2, half % 2 ? 1 : 2, half)) portico.pair('pillar', 1, y);
  let last = portico;
  const add = (chamber: Chamber, link: Link) =>
    (last = extend(sketch, last, last.exit('ahead'), { chamber, link }) ?? last);
  const court = hasGarth ? [add(garth, GREAT_DOORS)] : [];
  const hall = add(() => nave(sketch, naveLength), GREAT_DOORS);
  const crossing = hasLantern ? [add(lantern, CARPETED)] : [];
  const heart = add(() => random.pick(HEARTS.temple)(sketch, apse), CARPETED);

  sketch.wings(() => {
    const luck = sketch.random;
    const rooms: Part[] = [];
    const open = (from: Part, share: number, chamber: Chamber, link: Link) => {
      const room = extend(sketch, from, sketch.sideOf(from, share), { chamber, link });
      if (room) rooms.push(room);
    };
    for (const from of crossing) open(from, 0.5, luck.pick(SHAPED), { ...AVENUE, gap: [2, 5] });
    const [chapel, link] = luck.chance(0.5)
      ? ([closet, DOORWAY] as const)
      : ([luck.pick(SHAPED), { ...AVENUE, gap: [1, 1] }] as const);
    const bays = Math.max(1, Math.floor(naveLength / 7));
    for (const bay of every(1, 0, bays)) open(hall, (bay + 0.5) / bays, chapel, link);
    for (const from of [...court, heart]) {
      const step = builtStep(sketch, from);
      if (luck.chance(0.7)) open(from, 0.5, step.chamber, step.link);
    }
    sprout(sketch, rooms, luck.integer(5, 7) - rooms.length, (from) => builtStep(sketch, from));
  });
}
