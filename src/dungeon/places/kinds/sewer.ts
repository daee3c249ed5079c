import { builtStep, closet, DOORWAY, eightSided, roundRoom, tower } from '../chambers.ts';
import { sprout, trail, type Chamber, type Link } from '../growth.ts';
import { HEARTS } from '../hearts.ts';
import type { Part } from '../part.ts';
import { band } from '../shapes.ts';
import type { Sketch } from '../sketch.ts';

/** Water runs on to the middle of a junction, and just into any other room. */
function reachInto({ traits }: Part): number {
  return traits.landmark === 'Junction' ? 5 : 2;
}

export const CHANNEL: Link = {
  breadth: 4,
  gap: [3, 9],
  near: 'open',
  far: 'open',
  dress(way, gap, [from, to]) {
    way.paint('shallow-water', band(0, gap, 2)).bridge(band(gap >> 1, 1, 2));
    from.paint('shallow-water', band(-reachInto(from), reachInto(from), 2), way.frame);
    to.paint('shallow-water', band(gap, reachInto(to), 2), way.frame);
  },
};

const sluice: Chamber = (sketch) =>
  sketch
    .room(band(0, 4, 6), { landmark: 'Sluice', isEntrance: true })
    .put('lever', 1, 2)
    .put('grate', 1, -3);

const junction: Chamber = (sketch) => {
  const traits = { landmark: 'Junction' } as const;
  const room = sketch.random.chance(0.7)
    ? roundRoom(sketch, 8, traits)
    : eightSided(sketch, 8, 8, traits);
  return room.put('grate', 2, 1).put('grate', 5, -2);
};

/** Channels between walkways, which turn and fork in round basins and end in a cistern. */
export function sewer(sketch: Sketch): void {
  const { length, random } = sketch;
  const isLarge = length >= 40;
  const heart: Chamber = () => random.pick(HEARTS.sewer)(sketch, isLarge ? 12 : 8);
  const link: Link = isLarge ? CHANNEL : { ...CHANNEL, gap: [2, 4] };
  const steps = [...(isLarge ? [junction] : []), junction, heart].map((chamber) => ({
    chamber,
    link,
  }));
  trail(
    sketch,
    sluice,
    () => steps,
    (chain) => {
      const tanks = sprout(sketch, chain.slice(1, -1), random.integer(2, 4), (from) =>
        chain.includes(from) ? { chamber: tower, link } : builtStep(sketch, from),
      );
      const channels = sketch.parts.filter((part) => part.bridges.length && part.kind !== 'room');
      sprout(sketch, [...channels, ...tanks], random.integer(6, 8), (from) =>
        from.kind === 'hallway' ? { chamber: closet, link: DOORWAY } : builtStep(sketch, from),
      );
      return !isLarge || sketch.rooms.length >= 11;
    },
  );
}
