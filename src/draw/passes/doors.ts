import type { Point } from '../../grid/cell.ts';
import type { Door, EdgeMark } from '../../model/marks.ts';
import type { Look } from '../looks/looks.ts';
import { placement } from '../matrix.ts';
import { iconPath, Path } from '../path.ts';
import type { Surface } from '../surfaces/surface.ts';

// Symbols are drawn along the x axis, for an edge that runs from -0.5 to 0.5.

/** From the middle of an edge to each side of its doorway. */
const JAMB = 0.33;
/** A hex's sides are short, so its symbols take up the whole side. */
const LEAST_SIZE = 0.8;
const LETTER_S = 'M.1-.11C.05-.2-.11-.18-.1-.07C-.09 .01 .1-.01 .1 .08C.1 .19-.07 .2-.11 .1';
const TRAP = 'M0-.44L.12-.24H-.12Z';

interface Pencil {
  readonly surface: Surface;
  readonly look: Look;
  /** Outlines a shape and fills it with the floor's colour. */
  outline(path: Path): void;
  line(path: Path): void;
  /** Draws wall from both ends of the edge, to within this much of its middle. */
  wall(gap: number): void;
}

/** Draws a door or a window between two corners. Other marks are plain wall, or nothing. */
export function paintMark(
  surface: Surface,
  look: Look,
  mark: Pick<EdgeMark, 'kind'> & { readonly door?: Door },
  [from, to]: readonly [Point, Point],
): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  const pose = { flipX: false, flipY: false, turn: (degrees + 360) % 180 };
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const size = Math.max(length, LEAST_SIZE);
  const end = length / size / 2;
  const line = (path: Path) => surface.stroke(path, { color: look.ink, width: 0.055 / size });
  const pencil: Pencil = {
    surface,
    look,
    line,
    outline(path) {
      surface.fill(path, look.floor);
      line(path);
    },
    wall(gap) {
      const path = new Path().line(-end, 0, gap > 0 ? -gap : end, 0);
      if (gap > 0) path.line(gap, 0, end, 0);
      surface.stroke(path, { color: look.ink, width: look.wallWidth / size, cap: 'butt' });
    },
  };
  surface.group({ matrix: placement(middle, size, size, pose) }, () => {
    if (mark.door) paintDoor(pencil, mark.door);
    else if (mark.kind === 'window') paintWindow(pencil);
  });
}

function paintWindow(pencil: Pencil): void {
  pencil.wall(JAMB);
  pencil.outline(iconPath('M-.33-.09H.33V.09H-.33ZM-.33 0H.33'));
}

function paintDoor(pencil: Pencil, door: Door): void {
  if (door.secret) paintSecret(pencil, door);
  else {
    pencil.wall(JAMB);
    if (door.kind === 'archway') paintArchway(pencil);
    else if (door.kind === 'portcullis') paintPortcullis(pencil, door);
    else paintLeaf(pencil, door);
  }
  if (door.blocked || door.jammed) pencil.line(iconPath('M-.24-.24L.24 .24M.24-.24L-.24 .24'));
  if (door.trapped) pencil.surface.fill(iconPath(TRAP), pencil.look.ink);
}

function paintSecret(pencil: Pencil, door: Door): void {
  const { surface, look } = pencil;
  pencil.wall(0);
  const badge = new Path().ellipse(0, 0, 0.27);
  pencil.outline(badge);
  if (door.locked) surface.fill(badge, look.ink);
  surface.stroke(iconPath(LETTER_S), { color: door.locked ? look.floor : look.ink, width: 0.065 });
}

function paintArchway({ surface, look }: Pencil): void {
  surface.fill(iconPath('M-.44-.15H-.27V.15H-.44ZM.27-.15H.44V.15H.27Z'), look.ink);
  surface.stroke(iconPath('M-.2 0H.2'), {
    color: look.ink,
    width: 0.04,
    cap: 'butt',
    dash: [0.08, 0.08],
  });
}

function paintPortcullis(pencil: Pencil, door: Door): void {
  const bars = new Path();
  for (const x of door.broken ? [-0.2, 0.2] : [-0.2, 0, 0.2]) bars.ellipse(x, 0, 0.07);
  if (door.closed || door.locked) pencil.surface.fill(bars, pencil.look.ink);
  else pencil.surface.stroke(bars, { color: pencil.look.ink, width: 0.03 });
  if (door.locked) pencil.line(iconPath('M-.3-.16H.3M-.3 .16H.3'));
}

function paintLeaf(pencil: Pencil, door: Door): void {
  const { surface, look } = pencil;
  if (!door.closed && !door.locked) {
    pencil.outline(iconPath('M-.36-.05L.04-.46L.15-.35L-.25 .06Z'));
    surface.stroke(iconPath('M.17-.33Q.3-.18 .32 0'), { color: look.ink, width: 0.03 });
    return;
  }
  const leaf = iconPath(
    door.broken ? 'M-.33-.15H-.02L-.14 .15H-.33ZM.14-.15H.33V.15H.02Z' : 'M-.33-.15H.33V.15H-.33Z',
  );
  pencil.outline(leaf);
  if (door.locked) {
    surface.fill(leaf, look.ink);
    surface.fill(new Path().ellipse(0, 0, 0.07), look.floor);
  } else if (door.double) pencil.line(iconPath('M0-.15V.15'));
}
