import type { Point } from '../../grid/cell.ts';
import { edgeCells } from '../../grid/edge.ts';
import { isNearRect } from '../../grid/rect.ts';
import { between, cross, distance, heading, moved } from '../../grid/vector.ts';
import { wallMaterialOf } from '../../model/look-settings.ts';
import type { Door, EdgeMark } from '../../model/marks.ts';
import type { Doorway } from '../../plan/outline/doorways.ts';
import { bar, Frame } from '../doors/frame.ts';
import { paintLeaves, paintPortcullis } from '../doors/leaves.ts';
import { paintSigns } from '../doors/signs.ts';
import type { Look } from '../looks/looks.ts';
import { Path } from '../path.ts';
import type { Scene } from '../scene.ts';
import type { Surface } from '../surfaces/surface.ts';

/** How far from its edge a door may show, in lengths of that edge or in map units if more. */
export const DOOR_REACH = 0.8;

/** How far a painted door's shadow falls, across and down. */
const SHADOW = 0.06;

type Fitting = Pick<EdgeMark, 'kind'> & { readonly door?: Door };

/** Draws doors and windows over the walls. A secret door's wall is one of the outline's runs. */
export function paintDoorways(
  { surface, look, plan, seen }: Scene,
  doorways: readonly Doorway[],
): void {
  for (const { mark, ends, isHalf } of doorways) {
    const { x, y } = between(...ends);
    if (isNearRect(seen, x, y, DOOR_REACH * Math.max(1, distance(...ends)))) {
      const sides = edgeCells(plan.grid, mark)
        .flatMap((cell) => plan.roomAt(cell) ?? [])
        .map(wallMaterialOf);
      const isTimber = sides.includes('timber') && !sides.includes('stone');
      paintFitting(surface, look, mark, ends, isHalf, isTimber);
    }
  }
}

/** Draws a door or a window by itself between two points, as in a legend or under the pointer. */
export function paintMark(
  surface: Surface,
  look: Look,
  mark: Fitting,
  ends: readonly [Point, Point],
  isHalf = false,
): void {
  if (mark.door?.secret) {
    const wall = new Path().polyline(ends);
    surface.stroke(wall, { color: look.ink, width: look.wallWidth, cap: 'butt' });
  }
  paintFitting(surface, look, mark, ends, isHalf);
}

function paintFitting(
  surface: Surface,
  look: Look,
  { kind, door }: Fitting,
  [from, to]: readonly [Point, Point],
  isHalf: boolean,
  isTimber = false,
): void {
  if (!door && kind !== 'window') return;
  const [middle, along] = [between(from, to), heading(from, to)];
  // Doors open toward the top left, whichever end they hang from.
  const way = Math.sign(cross(along, { x: 1, y: 1.1 }));
  const across = { x: -along.y * way, y: along.x * way };
  const shade = { x: (along.x + along.y) * SHADOW, y: (across.x + across.y) * SHADOW };
  const frame = new Frame(surface, look, distance(from, to), isHalf, shade, isTimber);
  if (!door?.secret) {
    const matrix = [along.x, along.y, across.x, across.y, middle.x, middle.y] as const;
    surface.group({ matrix }, () => (door ? paintDoor(frame, door) : paintWindow(frame)));
  }
  if (!door) return;
  // Both leaves of a double door put their signs in one place, where they meet.
  const at = isHalf ? to : middle;
  const aside = moved(at, across, (door.secret ? 0.42 : 0.33) * frame.size);
  paintSigns(surface, look, door, { at, aside, size: frame.size });
}

function paintDoor(frame: Frame, door: Door): void {
  frame.sill();
  if (door.kind === 'portcullis') paintPortcullis(frame, door);
  else if (door.kind === 'door') paintLeaves(frame, door);
  else if (!frame.inColor) paintArch(frame);
  frame.jambs(door.kind === 'archway' ? 0.24 : 0.17);
}

/** The arch overhead, as two dashed lines. */
function paintArch({ surface, look, left, right, size }: Frame): void {
  const dash = (right - left) / 7;
  const lines = new Path();
  for (const y of [-0.09 * size, 0.09 * size]) lines.line(left + dash, y, right, y);
  surface.stroke(lines, { color: look.ink, width: 0.028, cap: 'butt', dash: [dash, dash] });
}

function paintWindow(frame: Frame): void {
  const { left, right, size, look } = frame;
  const depth = Math.max(look.wallWidth, 0.17 * size);
  frame.solid(bar(left, right, depth), 'stone');
  if (frame.inColor) frame.solid(bar(left, right, 0.09), 'glass');
  else frame.line(new Path().line(left, 0, right, 0), 0.03);
  frame.line(new Path().line(0, -depth / 2, 0, depth / 2), 0.03);
  frame.jambs(frame.inColor ? 0.04 : 0);
}
