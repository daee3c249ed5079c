import type { Point } from '../../grid/cell.ts';
import { growRect, isNearRect } from '../../grid/rect.ts';
import { ROCK } from '../../plan/floor-plan.ts';
import type { Outline, WallPiece } from '../../plan/outline/outline.ts';
import type { Segment } from '../../plan/sight.ts';
import type { Scene } from '../scene.ts';
import { sheetRect } from '../sheet.ts';
import { Path } from '../path.ts';

/** The unbroken stretches of wall that pass a test and come within `reach` of what is seen. */
export function stretchesNear(
  { seen }: Scene,
  outline: Outline,
  reach: number,
  wanted: (piece: WallPiece) => boolean = () => true,
): WallPiece[][] {
  const stretches: WallPiece[][] = [];
  // A piece is about a cell long, so one of its points is within half of that of any part of it.
  const isNear = ({ x, y }: Point) => isNearRect(seen, x, y, reach + 0.75);
  for (const { pieces } of outline.walls) {
    let stretch: WallPiece[] | null = null;
    for (const piece of pieces) {
      if (!wanted(piece) || !piece.points.some(isNear)) stretch = null;
      else if (stretch) stretch.push(piece);
      else stretches.push((stretch = [piece]));
    }
  }
  return stretches;
}

export const facesRock = ({ left, right }: WallPiece) => (left === ROCK) !== (right === ROCK);

/** A stretch as a line with few points, for what is too broad to show its every bump. */
export function coarseLine(stretch: readonly WallPiece[]): Point[] {
  const line = [stretch[0]!.points[0]!];
  for (const { points } of stretch) {
    if (points.length === 3 || points.length === 4) line.push(...points.slice(1, -1));
    else if (points.length % 2 === 1) line.push(points[points.length >> 1]!);
    line.push(points.at(-1)!);
  }
  return line;
}

export function segmentsOf(line: readonly Point[]): Segment[] {
  return line.slice(1).map((to, index) => [line[index]!, to]);
}

/** Keeps a drawing from spilling over the edge of the sheet. */
export function withinSheet({ surface, plan, seen }: Scene, draw: () => void): void {
  const rect = sheetRect(plan.level);
  const inner = growRect(rect, -1e-6);
  const isInside =
    isNearRect(inner, seen.x, seen.y, 0) &&
    isNearRect(inner, seen.x + seen.width, seen.y + seen.height, 0);
  if (isInside) draw();
  else surface.clip(new Path().rect(rect), draw);
}
