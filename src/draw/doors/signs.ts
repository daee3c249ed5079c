import type { Point } from '../../grid/cell.ts';
import type { Door } from '../../model/marks.ts';
import type { Look } from '../looks/looks.ts';
import { placement } from '../matrix.ts';
import { iconPath, Path } from '../path.ts';
import type { Surface } from '../surfaces/surface.ts';

// What only the game master is told of a door. Signs stay upright, whichever way the door stands.

const LETTER_S = 'M.09-.1C.05-.18-.1-.17-.09-.07C-.08 .01 .09-.01 .09 .07C.09 .17-.06 .18-.1 .09';
const KEYHOLE = 'M-.018 .005A.042 .042 0 1 1 .018 .005L.036 .08H-.036Z';
const WARNING = 'M0-.14L.15 .11H-.15Z';
const CROSS = 'M-.2-.2L.2 .2M.2-.2L-.2 .2';

/** `aside` is a place beside the doorway, clear of the door itself. */
export function paintSigns(
  surface: Surface,
  look: Look,
  door: Door,
  { at, aside, size }: { at: Point; aside: Point; size: number },
): void {
  const { ink } = look;
  const inColor = look.form === 'color';
  const paper = inColor ? '#f4ead2' : look.floor;
  const shape = (data: string, where = at) => iconPath(data).transformed(placement(where, size));
  const disc = (radius: number) => new Path().ellipse(at.x, at.y, radius * size);

  if (door.blocked || door.jammed) {
    surface.stroke(shape(CROSS), { color: inColor ? ink : paper, width: 0.11 * size });
    surface.stroke(shape(CROSS), { color: inColor ? '#d9b27c' : ink, width: 0.055 * size });
  }
  if (door.secret) {
    surface.fill(disc(0.25), door.locked ? ink : paper);
    surface.stroke(disc(0.25), { color: ink, width: 0.045 * size });
    surface.stroke(shape(LETTER_S), { color: door.locked ? paper : ink, width: 0.06 * size });
  } else if (door.locked) {
    surface.fill(disc(0.16), ink);
    if (inColor) surface.fill(disc(0.135), '#e3b84f');
    surface.fill(shape(KEYHOLE), inColor ? ink : paper);
  }
  if (door.trapped) {
    surface.fill(shape(WARNING, aside), inColor ? '#c8372d' : ink);
    surface.stroke(shape('M0-.05V.02M0 .07V.072', aside), { color: paper, width: 0.035 * size });
  }
}
