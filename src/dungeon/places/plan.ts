import type { Box, Cell, Point } from '../../grid/cell.ts';
import type { Digging } from '../styles/style.ts';
import { isHeartName } from './landmarks.ts';
import type { Place } from './places.ts';
import { Sketch } from './sketch.ts';

/** A sketch, and where it lies on a Level. */
export interface Plan {
  readonly sketch: Sketch;
  /** The cells that the sketch was free to use. */
  readonly box: Box;
  readonly cellAt: (point: Point) => Cell;
}

/** Sketches a place in the middle of the Site, along its longer side. Null if it cannot fit. */
export function planPlace(digging: Digging, place: Place): Plan | null {
  const { site, settings, random, landings } = digging;
  const { bounds } = site;
  const isUpright = bounds.height > bounds.width;
  const fitted = ([least, most]: Place['length'], space: number) =>
    space < least ? 0 : Math.min(most, space);
  const length = fitted(place.length, Math.max(bounds.height, bounds.width) - 2);
  const half = fitted(place.half, (Math.min(bounds.height, bounds.width) - 2) >> 1);
  if (length === 0 || half === 0) return null;
  const sketch = new Sketch(length, half, random, settings);
  place.draw(sketch);
  if (sketch.parts.length === 0) return null;

  const [height, width] = isUpright ? [length, 2 * half] : [2 * half, length];
  const row = bounds.row + ((bounds.height - height) >> 1);
  const col = bounds.col + ((bounds.width - width) >> 1);
  const { left, top, right, bottom } = sketch.extent;
  const shift = place.isLoose
    ? { x: 0, y: half }
    : { x: (length - left - right) >> 1, y: half - ((top + bottom) >> 1) };
  const facings = random.shuffled([false, true]).map((isReversed) => ({ x, y }: Point): Cell => {
    const along = isReversed ? length - 1 - x - shift.x : x + shift.x;
    const across = y + shift.y;
    return isUpright
      ? { row: row + along, col: col + across }
      : { row: row + across, col: col + along };
  });

  // The heart lies as far as it can from the stairs by which the party comes down.
  const heart = sketch.parts.find(({ traits }) => isHeartName(traits.landmark))?.shape[0];
  const [arrival] = landings;
  const distance = (facing: Plan['cellAt']) =>
    heart && arrival ? site.grid.distance(facing(heart), arrival) : 0;
  const cellAt = facings.reduce((best, each) => (distance(each) > distance(best) ? each : best));
  return { sketch, cellAt, box: { row, col, height, width } };
}
