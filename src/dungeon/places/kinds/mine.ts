import { closet, hollow, roughRoom, roundRoom, TUNNEL } from '../chambers.ts';
import { sprout, trail, type Chamber, type Link } from '../growth.ts';
import { HEARTS } from '../hearts.ts';
import type { Part } from '../part.ts';
import { band, blob, every, rect } from '../shapes.ts';
import type { Sketch } from '../sketch.ts';

/** Lengths of rail down a way, clear of both its ends. */
function layRails(way: Part, gap: number): void {
  for (const x of every(3, 1, gap - 3)) way.put('rails', x, 0, 'ahead');
}

const GALLERY: Link = { ...TUNNEL, gap: [5, 8], dress: layRails };

export const HAULAGE: Link = {
  ...TUNNEL,
  breadth: 3,
  gap: [8, 11],
  dress(way, gap) {
    layRails(way, gap);
    for (const x of every(4, 1, gap - 1)) way.put('pillar', x, -1).put('pillar', x, 1);
  },
};

const shaft: Chamber = (sketch) =>
  roundRoom(sketch, 6, { landmark: 'Main shaft', isEntrance: true })
    .paint('planks')
    .put('pit', 2, 1)
    .put('ladder', 3, 1)
    .put('crate', 3, -2);

const STATIONS: readonly Chamber[] = [
  (sketch) => roughRoom(sketch, 8, 8),
  (sketch) =>
    roughRoom(sketch, 8, 8, { landmark: 'Ore yard' })
      .paint('dirt')
      .pair('mine-cart', 2, 1, 'ahead')
      .scatter(sketch.random, ['ore', 'ore', 'pick-and-shovel'], band(5, 2, 4)),
  (sketch) =>
    roughRoom(sketch, 10, 10, { landmark: 'Blind shaft' })
      .paint('chasm', blob(sketch.random, 3, -3, 4, 6))
      .bridge(rect(2, 0, 6, 1)),
];

/** A railed haulage way that winds from a shaft, past galleries, to where it broke into a cave. */
export function mine(sketch: Sketch): void {
  const { length, random } = sketch;
  const isLarge = length >= 40;
  const heart: Chamber = () => random.pick(HEARTS.mine)(sketch, isLarge ? 12 : 8);
  const link: Link = isLarge ? HAULAGE : { ...HAULAGE, gap: [5, 6] };
  const planSteps = () =>
    [...random.shuffled(STATIONS).slice(0, random.integer(isLarge ? 2 : 1, 3)), heart].map(
      (chamber) => ({ chamber, link }),
    );
  trail(sketch, shaft, planSteps, (chain) => {
    const ways = sketch.parts.filter(({ kind }) => kind === 'hallway');
    sprout(sketch, [...ways, ...chain.slice(1, -1)], random.integer(8, 11), (from) =>
      from.kind === 'room' && sketch.random.chance(0.3)
        ? { chamber: closet, link: { ...TUNNEL, breadth: 1, gap: [2, 3], far: 'door' } }
        : { chamber: hollow, link: GALLERY },
    );
    return !isLarge || sketch.rooms.length >= 10;
  });
}
