import { newAmongOld, type Changes } from '../../farm/report/changes.ts';
import type { Point } from '../../grid/cell.ts';
import type { Grid } from '../../grid/grid.ts';
import { Path } from '../path.ts';
import type { Surface } from '../surfaces/surface.ts';
import { circle } from './icon-shapes.ts';
import type { Art } from './art.ts';

const CHANGE_COLOR = '#7c2fd6';
/** In tiles: round a thing that is set down, and where one is picked up. */
const ARRIVAL_RADIUS = 0.66;
const DEPARTURE_RADIUS = 0.3;
const BARB = { length: 0.5, turn: 0.5 };

/** For the legend. */
export const CHANGE_ART: Art = [
  { path: circle(17, 12, 5.5), line: CHANGE_COLOR, width: 1.8 },
  { path: 'M1 12h10M7 8.5l4 3.5-4 3.5', line: CHANGE_COLOR, width: 1.8 },
];

/** An arrow for each move, a small ring where a thing is picked up, and a large one round a new one. */
export function paintChanges(surface: Surface, grid: Grid, changes: Changes): void {
  const { move, pickUp } = changes;
  const path = new Path();
  for (const { x, y } of newAmongOld(changes).map((cell) => grid.centre(cell))) {
    path.ellipse(x, y, ARRIVAL_RADIUS);
  }
  for (const cell of [...pickUp, ...move.map(({ from }) => from)]) {
    const { x, y } = grid.centre(cell);
    path.ellipse(x, y, DEPARTURE_RADIUS);
  }
  for (const thing of move) addArrow(path, grid.centre(thing.from), grid.centre(thing));
  surface.stroke(path, { color: '#ffffffd0', width: 0.24 });
  surface.stroke(path, { color: CHANGE_COLOR, width: 0.13 });
}

function addArrow(path: Path, from: Point, to: Point): void {
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  const ahead = (start: Point, length: number, turn = 0) => ({
    x: start.x + length * Math.cos(heading + turn),
    y: start.y + length * Math.sin(heading + turn),
  });
  const tip = ahead(to, -ARRIVAL_RADIUS);
  path.polyline([ahead(from, DEPARTURE_RADIUS), tip]);
  path.polyline([ahead(tip, -BARB.length, BARB.turn), tip, ahead(tip, -BARB.length, -BARB.turn)]);
}
