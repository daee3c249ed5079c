import type { Point } from '../../grid/cell.ts';
import { between, cross, crossingShare, distance, heading, minus } from '../../grid/vector.ts';
import { onward } from './chains.ts';
import type { End, Figure } from './network.ts';

/** The figure of walls that were drawn at a slant. Two that meet make a sharp corner. */
export const SLANT: Figure = {
  bend(from, to, start, finish) {
    const behind = (end: End): Point | undefined => onward(end.other)?.link.fixedCrossing;
    const [before, after] = [behind(from), behind(to)];
    if (!before || !after) return [];
    if (Math.abs(cross(heading(before, start), heading(finish, after))) < 0.05) return [];
    const share = crossingShare(before, start, after, minus(finish, after));
    const corner = between(before, start, share);
    const isAhead = share > 1 && distance(corner, after) > distance(finish, after);
    return isAhead && distance(corner, from.joint.at) < 0.75 ? [corner] : [];
  },
};
