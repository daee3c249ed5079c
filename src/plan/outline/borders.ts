import type { Box } from '../../grid/cell.ts';
import { edgeKey, edgesBeyond, type Edge } from '../../grid/edge.ts';
import { regionHas } from '../../grid/region.ts';
import { cross, minus } from '../../grid/vector.ts';
import { floorRegion, getRoom } from '../../model/lookup.ts';
import type { EdgeMark } from '../../model/marks.ts';
import type { Room } from '../../model/records.ts';
import { ROCK, type FloorPlan } from '../floor-plan.ts';
import { leaving, PRECEDENCE } from './chains.ts';
import { figuresOf } from './figures.ts';
import { Network, type Border, type End, type Link } from './network.ts';
import { SLANT } from './slant.ts';

/** How far toward a door a figure may cross the edge beside it, in map units. */
const JAMB_SLACK = 0.08;

/** Built walls come before rock, and rooms before hallways. */
function rankOf({ wallStyle, kind }: Room): number {
  return PRECEDENCE.indexOf(wallStyle) + (wallStyle !== 'rough' && kind === 'room' ? 10 : 0);
}

/** The Room that gives a wall its shape. Where one floor lies over another, that is the front one. */
function shaperOf(plan: FloorPlan, edge: Edge): Room | null {
  const { game, grid } = plan;
  const far = grid.neighbour(edge, edge.side);
  const a = plan.ownerAt(edge.row, edge.col);
  const b = plan.ownerAt(far.row, far.col);
  if (a === b) return null;
  if (a === ROCK || b === ROCK) return getRoom(game, Math.max(a, b));
  const [first, second] = [getRoom(game, a), getRoom(game, b)];
  if (first.wallStyle === 'square' && second.wallStyle === 'square') return first;
  if (regionHas(floorRegion(game, first), far.row, far.col)) return second;
  if (regionHas(floorRegion(game, second), edge.row, edge.col)) return first;
  const hasFigure = (room: Room) => Math.sign(figuresOf(game, grid, room).size);
  return (rankOf(first) - rankOf(second) || hasFigure(first) - hasFigure(second) || a - b) > 0
    ? first
    : second;
}

function standingOf(mark: EdgeMark): Pick<Border, 'isWall' | 'isFramed'> {
  return {
    isWall: mark.kind === 'door' ? mark.door.secret : mark.kind === 'wall',
    isFramed: mark.kind === 'door' || mark.kind === 'window',
  };
}

function borderAt(plan: FloorPlan, edge: Edge, mark?: EdgeMark): Border {
  const { row, col, side } = edge;
  const { isWall, isFramed } = mark
    ? standingOf(mark)
    : { isWall: plan.isNaturalWall(row, col, side), isFramed: false };
  const room = shaperOf(plan, edge);
  const style = room?.wallStyle ?? 'square';
  const fitted = room && figuresOf(plan.game, plan.grid, room).get(edgeKey(row, col, side));
  return { isWall, isFramed, style, figure: fitted?.figure ?? null, share: fitted?.share ?? 0.5 };
}

function slantedBorder(mark: EdgeMark, share: number): Border {
  const { isWall, isFramed } = standingOf(mark);
  return { isWall, isFramed, style: 'angled', figure: SLANT, share };
}

function dividesFloors(plan: FloorPlan, edge: Edge): boolean {
  const far = plan.grid.neighbour(edge, edge.side);
  return plan.ownerAt(edge.row, edge.col) !== plan.ownerAt(far.row, far.col);
}

/**
 * Whether a slanted wall on a floor's border is that floor's wall, as where imported walls were
 * given rooms. One that belongs to a Room, or leaves a border that has no marks, only crosses it.
 */
function followsBorder(plan: FloorPlan, mark: EdgeMark): boolean {
  const keepsOn = (end: 0 | 1) => {
    const next = edgesBeyond(plan.grid, mark, end).flatMap(
      ({ row, col, side }) => plan.markAt(row, col, side) ?? [],
    );
    const isLast = next.every(({ slant }) => slant === undefined);
    return isLast || next.some((other) => dividesFloors(plan, other));
  };
  return mark.room === null && keepsOn(0) && keepsOn(1);
}

const isSquareWall = ({ link }: End) => link.border.isWall && link.border.style === 'square';

/**
 * A door or a square hallway that meets a figure at a slant gets a straight wall along its side,
 * as far as the figure's own.
 */
function squareJambs({ links }: Network): void {
  const jambs: Link[] = [];
  for (const { border, start, finish } of links) {
    if (!border.isFramed && (border.isWall || !border.figure)) continue;
    for (const way of [start, finish]) {
      if (!border.isFramed && !way.joint.ends.some(isSquareWall)) continue;
      for (const end of way.joint.ends) {
        const { link } = end;
        if (!link.border.figure || link.border.isFramed || !link.border.isWall) continue;
        const toward = Math.sign(Math.round(cross(leaving(end), leaving(way))));
        const lean = toward * cross(leaving(end), minus(link.fixedCrossing, link.middle));
        if (lean > JAMB_SLACK) jambs.push(link);
      }
    }
  }
  for (const link of jambs)
    link.border = { ...link.border, style: 'square', figure: null, share: 0.5 };
}

/** The borders between a plan's floors, and its marks, within a window. */
export function networkOf(plan: FloorPlan, window: Box): Network {
  const { grid, level } = plan;
  const network = new Network(grid, window);
  const marked = level.marks.length > 0;
  for (let row = window.row; row < window.row + window.height; row++) {
    for (let col = window.col; col < window.col + window.width; col++) {
      const owner = plan.ownerAt(row, col);
      const steps = grid.steps(row, col);
      for (let side = 0; side < grid.sides / 2; side++) {
        const divides = owner !== plan.ownerAt(row + steps[side]!.row, col + steps[side]!.col);
        const mark = marked ? plan.markAt(row, col, side) : undefined;
        const share = mark?.kind === 'wall' || !divides ? mark?.slant : undefined;
        if (divides && mark && share !== undefined && followsBorder(plan, mark)) {
          network.add(row, col, side, slantedBorder(mark, share));
          continue;
        }
        if (divides || (mark && mark.kind !== 'opening' && share === undefined)) {
          const along = share === undefined ? mark : undefined;
          network.add(row, col, side, borderAt(plan, { row, col, side }, along));
        }
        if (mark && share !== undefined) {
          network.add(row, col, side, { ...slantedBorder(mark, share), isSlanted: true });
        }
      }
    }
  }
  squareJambs(network);
  return network;
}
