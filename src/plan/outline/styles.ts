import type { Point } from '../../grid/cell.ts';
import { between, crossingShare, distance, heading, minus, moved } from '../../grid/vector.ts';
import type { WallStyle } from '../../model/records.ts';
import { onward, partnerOf, turnAt } from './chains.ts';
import { type End, type Link, type Network } from './network.ts';
import { noiseAt, scatterAt } from './noise.ts';

interface Style {
  /** How far from the centre of the link's first cell to that of its second the line crosses. */
  crossing(network: Network, link: Link): number;
  /** The points between two crossings. `to` is null where the line stops at `finish`. */
  bend(network: Network, from: End, to: End | null, start: Point, finish: Point): Point[];
}

/** A smoothed line keeps this far from a cell's centre, so that whatever stands in a cell is plainly inside. */
const SMOOTH_CLEARANCE = 0.24;
const CURVE_STEPS = 4;
/** How far rough rock strays, in cells: in long swells, in bumps, and from point to point. */
const ROUGHNESS = { swell: 0.2, bump: 0.13, chip: 0.04 };

const keepClear = (share: number) =>
  Math.max(SMOOTH_CLEARANCE, Math.min(1 - SMOOTH_CLEARANCE, share));

export function crossingOf(network: Network, link: Link): Point {
  if (link.crossing) return link.crossing;
  const { isFramed, style, figure } = link.border;
  link.crossing =
    isFramed || figure ? link.fixedCrossing : link.across(STYLES[style].crossing(network, link));
  return link.crossing;
}

/** The middles of the next two links. Where the line ends, it is taken to go straight on. */
function middlesAfter(end: End): [Point, Point] {
  const next = onward(end);
  const first = next?.link.middle ?? between(end.link.middle, end.joint.at, 2);
  return [first, onward(next)?.link.middle ?? between(end.link.middle, first, 2)];
}

/** Averages five links, with weights that make a straight line of steps two or four links long. */
function smoothCrossing({ grid }: Network, link: Link): number {
  const [[back, farBack], [on, farOn]] = [middlesAfter(link.start), middlesAfter(link.finish)];
  const average = (axis: 'x' | 'y') =>
    (farBack[axis] + 2 * (back[axis] + link.middle[axis] + on[axis]) + farOn[axis]) / 8;
  const along = minus(between(on, farOn), between(back, farBack));
  const share = crossingShare(...link.centres, { x: average('x'), y: average('y') }, along);
  // Averaging would shrink a pillar or the end of a passage to a point.
  const turning =
    turnAt(link.finish) +
    turnAt(onward(link.finish)) -
    turnAt(link.start) -
    turnAt(onward(link.start));
  const straightness = Math.max(0, 1 - Math.abs(turning) / (grid.sides === 4 ? 2.5 : 4));
  return Number.isFinite(share) ? 0.5 + (share - 0.5) * straightness : 0.5;
}

function headingOn(network: Network, end: End, here: Point): Point {
  const partner = partnerOf(end);
  return heading(here, partner ? crossingOf(network, partner.link) : end.joint.at);
}

/** The line's direction at a link's crossing, toward one of its ends. */
function tangentToward(network: Network, end: End): Point {
  const here = crossingOf(network, end.link);
  return heading(headingOn(network, end.other, here), headingOn(network, end, here));
}

function curve(network: Network, from: End, to: End | null, start: Point, finish: Point): Point[] {
  const pull = distance(start, finish) * 0.38;
  const first = moved(start, tangentToward(network, from), pull);
  const second = to ? moved(finish, tangentToward(network, to), pull) : between(first, finish);
  // The sides of hexes are short.
  const steps = to ? CURVE_STEPS - Number(network.grid.kind === 'hex') : CURVE_STEPS / 2;
  const points: Point[] = [];
  for (let step = 1; step < steps; step++) {
    const t = step / steps;
    const rest = 1 - t;
    const a = rest * rest * rest;
    const b = 3 * t * rest * rest;
    const c = 3 * t * t * rest;
    const d = t * t * t;
    points.push({
      x: a * start.x + b * first.x + c * second.x + d * finish.x,
      y: a * start.y + b * first.y + c * second.y + d * finish.y,
    });
  }
  return points;
}

/** Whether a corner is one of three or more in a row that turn left and right by turns. */
function isStep(from: End, to: End): boolean {
  const turn = turnAt(from);
  const run = (end: End, sign: number) => {
    const next = onward(end);
    if (turnAt(next) !== -sign) return 0;
    return turnAt(onward(next)) === sign ? 2 : 1;
  };
  return turn !== 0 && run(from, turn) + run(to, -turn) >= 2;
}

export const STYLES: Record<WallStyle, Style> = {
  square: {
    crossing: () => 0.5,
    bend: (_network, from, to) => (to ? [from.joint.at] : []),
  },
  angled: {
    crossing: (network, link) =>
      network.grid.kind === 'hex' ? smoothCrossing(network, link) : 0.5,
    bend: ({ grid }, from, to) =>
      !to || grid.kind === 'hex' || isStep(from, to) ? [] : [from.joint.at],
  },
  round: {
    crossing: (network, link) => keepClear(smoothCrossing(network, link)),
    bend: curve,
  },
  rough: {
    crossing(network, link) {
      const swell =
        ROUGHNESS.swell *
        noiseAt(link.middle, 1.4, network.seed) *
        (network.grid.kind === 'hex' ? 0.8 : 1);
      return keepClear(smoothCrossing(network, link) + swell);
    },
    bend(network, from, to, start, finish) {
      const { seed } = network;
      const along = heading(start, finish);
      const across = { x: -along.y, y: along.x };
      const bump = ROUGHNESS.bump * scatterAt(from.joint.at, seed);
      return curve(network, from, to, start, finish).map((point, index, { length }) => {
        const rise = Math.sin((Math.PI * (index + 1)) / (length + 1));
        const stray = bump * rise + ROUGHNESS.chip * scatterAt(point, seed);
        return moved(point, across, stray * Math.min(1, distance(start, finish) * 1.4));
      });
    },
  },
};
