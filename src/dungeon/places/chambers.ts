// Rooms with a shape and nothing in them, which the plot gives a purpose, and the ways between.
import type { Chamber, Link, Step } from './growth.ts';
import type { Part, Traits } from './part.ts';
import { band, blob, disc, octagon } from './shapes.ts';
import type { Sketch } from './sketch.ts';

export const DOORWAY: Link = { breadth: 1, gap: [0, 0], near: 'door', far: 'door' };
export const PASSAGE: Link = { breadth: 1, gap: [1, 4], near: 'door', far: 'door' };
export const AVENUE: Link = { breadth: 2, gap: [2, 4], near: 'open', far: 'double' };
export const TUNNEL: Link = { breadth: 2, gap: [2, 4], near: 'open', far: 'open', walls: 'rough' };

export function roundRoom(sketch: Sketch, side: number, traits: Traits = {}): Part {
  return sketch.room(disc(0, -side / 2, side), { walls: 'round', ...traits });
}

export function eightSided(sketch: Sketch, length: number, breadth: number, traits: Traits = {}) {
  return sketch.room(octagon(0, -breadth / 2, length, breadth), { walls: 'angled', ...traits });
}

export function roughRoom(sketch: Sketch, length: number, breadth: number, traits: Traits = {}) {
  const shape = blob(sketch.random, 0, -breadth / 2, length, breadth);
  return sketch.room(shape, { walls: 'rough', ...traits });
}

export const closet: Chamber = (sketch) => sketch.room(band(0, sketch.random.integer(3, 5), 4));

export const oblong: Chamber = (sketch) => {
  const [length, breadth] = sketch.random.pick([
    [4, 6],
    [5, 6],
    [6, 4],
    [7, 4],
    [6, 6],
  ] as const);
  return sketch.room(band(0, length, breadth));
};

export const tower: Chamber = (sketch) => roundRoom(sketch, 6);

const lozenge: Chamber = (sketch) => eightSided(sketch, sketch.random.pick([6, 6, 8]), 6);

const cross: Chamber = (sketch) => sketch.room([...band(0, 6, 4), ...band(1, 4, 6)]);

export const hollow: Chamber = (sketch) => roughRoom(sketch, sketch.random.integer(5, 7), 6);

export const SHAPED: readonly Chamber[] = [oblong, tower, lozenge, cross];

/** Any built room. Only two straight walls can be shared. */
export function builtStep({ random }: Sketch, parent: Part): Step {
  const isSquare = (parent.traits.walls ?? 'square') === 'square';
  if (isSquare && random.chance(0.4))
    return { chamber: random.pick([closet, closet, oblong]), link: DOORWAY };
  return { chamber: random.pick([closet, ...SHAPED]), link: PASSAGE };
}
