import type { WallStyle } from '../../model/records.ts';
import { moved, UPRIGHT, type Frame, type Heading } from './frame.ts';
import type { Joint, Part } from './part.ts';
import { rect } from './shapes.ts';
import type { Sketch } from './sketch.ts';

/** Draws one room on the axis of the present frame, from `x` 0 onward. */
export type Chamber = (sketch: Sketch) => Part;

/** How one room leads to the next. */
export interface Link {
  readonly breadth: number;
  /** The least and the most cells between the rooms. At 0 they share a wall. */
  readonly gap: readonly [number, number];
  readonly near: Joint;
  readonly far: Joint;
  readonly walls?: WallStyle;
  dress?(way: Part, gap: number, ends: readonly [from: Part, to: Part]): void;
}

export interface Step {
  readonly chamber: Chamber;
  readonly link: Link;
}

const ONWARD: readonly Heading[] = ['ahead', 'out', 'in'];
const TRIES_PER_ROOM = 10;
const TRIES_PER_TRAIL = 40;

/** Builds a room beyond an exit of a part, and the way to it. Null if they do not fit. */
export function extend(sketch: Sketch, from: Part, exit: Frame, step: Step): Part | null {
  const { chamber, link } = step;
  if (!rect(-1, -1, 1, 2).every((cell) => from.has(exit(cell)))) return null;
  const gap = sketch.random.integer(...link.gap);
  return sketch.attempt(() => {
    const room = sketch.within(moved(exit, { x: gap, y: 0 }), () => chamber(sketch));
    if (gap === 0) return sketch.fits([room], from) ? room.join(from, link.far) : null;
    // Rough rooms are narrow at their ends, so a rough way reaches into them.
    const reach = link.walls === 'rough' ? 1 : 0;
    const shape = rect(-reach, -(link.breadth >> 1), gap + 2 * reach, link.breadth);
    const way = sketch.within(exit, () => sketch.way(shape, { walls: link.walls ?? 'square' }));
    if (!sketch.fits([room, way], from)) return null;
    if (from.kind === 'room') way.join(from, link.near);
    way.join(room, link.far);
    link.dress?.(way, gap, [from, room]);
    return room;
  });
}

function firstOf<Result>(tries: number, attempt: () => Result | null): Result | null {
  for (let left = tries; left > 0; left--) {
    const result = attempt();
    if (result !== null) return result;
  }
  return null;
}

/**
 * A winding chain of rooms from an entrance, which is begun again until it all fits and `finish`
 * accepts it. The sketch stays empty if it never does.
 */
export function trail(
  sketch: Sketch,
  entrance: Chamber,
  planSteps: () => readonly Step[],
  finish: (chain: readonly Part[]) => boolean,
): void {
  const { random } = sketch;
  function draw() {
    const start = moved(UPRIGHT, { x: 0, y: 0 }, random.pick(['ahead', ...ONWARD]));
    const chain = [sketch.within(start, () => entrance(sketch))];
    for (const step of planSteps()) {
      const from = chain.at(-1)!;
      const headings = chain.length === 1 ? ONWARD.slice(0, 1) : ONWARD;
      const next = () => extend(sketch, from, from.exit(random.pick(headings)), step);
      const room = firstOf(TRIES_PER_ROOM, next);
      if (!room) return null;
      chain.push(room);
    }
    return finish(chain) || null;
  }
  firstOf(TRIES_PER_TRAIL, () => sketch.attempt(draw));
}

/**
 * Adds up to `count` rooms beside some parts and beside each other. As often as the symmetry setting
 * says, a room gets a twin across its parent.
 */
export function sprout(
  sketch: Sketch,
  parents: readonly Part[],
  count: number,
  chooseStep: (parent: Part) => Step,
): Part[] {
  const added: Part[] = [];
  for (let tries = count * TRIES_PER_ROOM; tries > 0 && added.length < count; tries--) {
    const { random } = sketch;
    const parent = random.pick([...parents, ...added]);
    if (!parent) break;
    const heading = random.pick(ONWARD);
    const share = parent.kind === 'hallway' ? 0.3 + 0.5 * random.fraction() : 0.5;
    const step = chooseStep(parent);
    const isTwin = heading !== 'ahead' && random.chance(sketch.settings.symmetry / 100);
    const grow = (toward: Heading) => {
      const room = added.length < count && extend(sketch, parent, parent.exit(toward, share), step);
      if (room) added.push(room);
    };
    if (isTwin) sketch.twice((isSecond) => grow(isSecond ? 'in' : 'out'));
    else grow(heading);
  }
  return added;
}
