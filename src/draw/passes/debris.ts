import type { Box, Point } from '../../grid/cell.ts';
import { edgeMiddle } from '../../grid/edge.ts';
import { heading, moved } from '../../grid/vector.ts';
import type { Room } from '../../model/records.ts';
import { noiseAt, scatterAt } from '../../plan/outline/noise.ts';
import { Path } from '../path.ts';
import type { Scene } from '../scene.ts';
import { penWidth } from './hatching.ts';

const luckAt = (at: Point, seed: number) => (scatterAt(at, seed) + 1) / 2;

function addPebble(path: Path, at: Point, radius: number): void {
  const turn = luckAt(at, 1);
  const corners = [0, 1, 2, 3, 4].map((index) => {
    const angle = (index + turn + 0.5 * luckAt(at, index + 2)) * 0.4 * Math.PI;
    const out = radius * (0.75 + 0.5 * luckAt(at, index + 8));
    return { x: at.x + out * Math.cos(angle), y: at.y + out * Math.sin(angle) };
  });
  path.rounded(corners);
}

/** A crack that tapers as it zigzags away from a wall. */
function addCrack(path: Path, from: Point, inward: Point, length: number, seed: number): void {
  const across = { x: -inward.y, y: inward.x };
  const spine = [0, 0.3, 0.52, 0.76, 1].map((share, index) => {
    const zigzag = index === 0 ? 0 : (index % 2 ? 1 : -1) * 0.1 * luckAt(from, seed + index);
    const drift = 0.3 * share * scatterAt(from, seed);
    return moved(moved(from, inward, share * length), across, (zigzag + drift) * length);
  });
  const side = (sign: number) =>
    spine.map((at, index) => moved(at, across, sign * 0.036 * length * (1 - index / 4)));
  path.polygon([...side(-1), ...side(1).toReversed()]);
  if (length < 0.55) return;
  const aslant = heading(
    inward,
    moved(inward, moved(inward, across, -Math.sign(scatterAt(from, seed))), 1),
  );
  addCrack(path, spine[1]!, aslant, 0.42 * length, seed + 5);
}

/** Pebbles, grit and cracks on a Room's floor. Each keeps to its own cell, and most lie by the walls. */
export function paintDebris({ surface, plan, look, scale }: Scene, room: Room, cells: Box): void {
  const { grid } = plan;
  const [pebbles, solid] = [new Path(), new Path()];
  const wear = room.wallStyle === 'rough' ? 1.8 : 1;
  for (let row = cells.row; row < cells.row + cells.height; row++) {
    for (let col = cells.col; col < cells.col + cells.width; col++) {
      if (plan.ownerAt(row, col) !== room.id) continue;
      const centre = grid.centre({ row, col });
      const luck = luckAt(centre, 30) / wear / (1 + 0.7 * noiseAt(centre, 4, 31));
      if (luck > 0.3) continue;
      const wall = grid.corners.findIndex((_, side) => plan.edgeAt(row, col, side) === 'wall');
      if (wall < 0 && luck > 0.09) continue;
      const spot = (seed: number, spread: number, round = centre) => ({
        x: round.x + spread * scatterAt(centre, seed),
        y: round.y + spread * scatterAt(centre, seed + 1),
      });
      const kind = luckAt(centre, 32);
      if (wall >= 0 && kind < 0.3 && room.wallStyle === 'square') {
        const foot = edgeMiddle(grid, { row, col, side: wall });
        const inward = heading(foot, centre);
        const from = moved(foot, { x: -inward.y, y: inward.x }, 0.16 * scatterAt(centre, 33));
        addCrack(solid, from, inward, 0.45 + 0.35 * luckAt(centre, 34), 40);
        continue;
      }
      const heap = spot(35, 0.17);
      if (kind < 0.75) addPebble(pebbles, heap, 0.07 + 0.07 * luckAt(centre, 37));
      if (kind < 0.5) addPebble(pebbles, moved(heap, heading(heap, spot(38, 1)), 0.19), 0.05);
      for (const seed of [50, 52, 54]) {
        if (luckAt(centre, seed + 9) < 0.6) addPebble(solid, spot(seed, 0.24, heap), 0.022);
      }
    }
  }
  surface.fill(solid, look.ink);
  surface.fill(pebbles, look.floor);
  surface.stroke(pebbles, { color: look.ink, width: penWidth(0.028, scale) });
}
