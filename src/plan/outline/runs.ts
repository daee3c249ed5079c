import { boxContains, type Box, type Point } from '../../grid/cell.ts';
import { withoutStraightPoints } from '../../grid/vector.ts';
import { ROCK } from '../floor-plan.ts';
import { partnerOf } from './chains.ts';
import { addLine, lineFrom } from './joints.ts';
import type { End, Link, Network } from './network.ts';
import type { OwnerAt } from './owners.ts';
import type { Edge } from '../../grid/edge.ts';
import type { WallStyle } from '../../model/records.ts';

/** The wall of one cell edge, in the direction of its run. */
export interface WallPiece {
  readonly edge: Edge;
  readonly points: readonly Point[];
  readonly style: WallStyle;
  /** A secret door is drawn as wall, and is among the doorways as well. */
  readonly isSecretDoor: boolean;
  /** The Rooms on either hand, or ROCK. */
  readonly left: number;
  readonly right: number;
}

/** Unbroken wall. Where it starts between floor and rock, the floor is on its right. */
export interface WallRun {
  /** A closed run ends with its first point. */
  readonly points: readonly Point[];
  readonly closed: boolean;
  readonly pieces: readonly WallPiece[];
}

/** The walls on the edges of a box's cells, strung together. */
export function runsOf(network: Network, box: Box, ownerAt: OwnerAt): WallRun[] {
  const { grid } = network;
  const isWanted = (link: Link) => {
    if (!link.border.isWall) return false;
    const far = grid.neighbour(link, link.side);
    return boxContains(box, link.row, link.col) || boxContains(box, far.row, far.col);
  };
  const walls = network.links.filter(isWanted);
  const unused = new Set(walls);

  function nextWall(end: End): End | undefined {
    const { ends } = end.joint;
    if (ends.length === 2) return ends[0] === end ? ends[1] : ends[0];
    const others = ends.filter((each) => each !== end && each.link.border.isWall);
    return others.length === 1 ? others[0] : (partnerOf(end) ?? undefined);
  }

  /** The ends at which each further link is entered. */
  function follow(from: End): End[] {
    const entered: End[] = [];
    for (let end = nextWall(from); end && unused.delete(end.link); end = nextWall(end.other)) {
      entered.push(end);
    }
    return entered;
  }

  function pieceFrom(end: End): WallPiece {
    const { row, col, side, border, start } = end.link;
    const beyond = grid.neighbour(end.link, side);
    const [near, far] = [ownerAt(row, col), ownerAt(beyond.row, beyond.col)];
    return {
      edge: { row, col, side },
      points: lineFrom(network, end),
      style: border.style,
      isSecretDoor: border.isFramed,
      left: end === start ? far : near,
      right: end === start ? near : far,
    };
  }

  const runs: WallRun[] = [];
  for (const link of walls) {
    if (!unused.delete(link)) continue;
    const first = ownerAt(link.row, link.col) === ROCK ? link.finish : link.start;
    const ahead = follow(first.other);
    const behind = follow(first).map((end) => end.other);
    const ends = [...behind.toReversed(), first, ...ahead];
    const pieces = ends.map(pieceFrom);
    const points: Point[] = [];
    for (const end of ends) addLine(network, end, points);
    const closed = nextWall(ends.at(-1)!.other) === ends[0];
    runs.push({ points: withoutStraightPoints(points), closed, pieces });
  }
  return runs;
}
