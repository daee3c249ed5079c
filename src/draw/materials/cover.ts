import { boxContains, growBox, type Box, type Cell } from '../../grid/cell.ts';
import { forEachRun, regionHas } from '../../grid/region.ts';
import { floorRegion, tilexRegion } from '../../model/lookup.ts';
import type { Room, Tilex } from '../../model/records.ts';
import { ROCK, type FloorPlan } from '../../plan/floor-plan.ts';

/** How many cells away a painted cell can change the picture. */
export const MATERIAL_REACH = 6;

/** The place of a cell that has no material. */
const BARE = -1;
const FAR = 99;

const DIAGONALS: readonly Cell[] = [-1, 1].flatMap((row) => [-1, 1].map((col) => ({ row, col })));
const AROUND = [
  ...DIAGONALS,
  ...[-1, 1].flatMap((step) => [
    { row: step, col: 0 },
    { row: 0, col: step },
  ]),
];

/** Tells the cells on which a Room's materials belong: its floor, or for an area, all but floors. */
export function homeOf(plan: FloorPlan, room: Room): (row: number, col: number) => boolean {
  if (room.kind === 'area') return (row, col) => plan.ownerAt(row, col) === ROCK;
  const floor = floorRegion(plan.game, room);
  return (row, col) => regionHas(floor, row, col);
}

/**
 * Which of some Tilexes covers each cell of a box, by its place in their list. They run on past
 * the edge of the Level and under walls, so that no shore is drawn along those.
 */
export class Cover {
  readonly #plan: FloorPlan;
  readonly #box: Box;
  #places: Int16Array;

  constructor(plan: FloorPlan, room: Room, tilexes: readonly Tilex[], box: Box) {
    this.#plan = plan;
    this.#box = growBox(box, 2);
    this.#places = new Int16Array(this.#box.height * this.#box.width).fill(BARE);
    tilexes.forEach((tilex, place) => {
      const mark = (row: number, start: number, end: number) =>
        this.#places.fill(place, this.#indexOf(row, start), this.#indexOf(row, end));
      forEachRun(tilexRegion(plan.game, tilex), mark, this.#box);
    });
    this.#runUnderWalls(room, tilexes);
    if (room.kind === 'area') this.#runOffLevel();
  }

  at(row: number, col: number): number {
    return boxContains(this.#box, row, col) ? this.#places[this.#indexOf(row, col)]! : BARE;
  }

  /**
   * Whether the Tilexes from `first` to `last` lie on a cell. So that no gap opens, they go on for a
   * cell beneath a later one, unless an earlier one has more of that cell's neighbours.
   */
  lies(row: number, col: number, first: number, last: number): boolean {
    const place = this.at(row, col);
    if (place <= last) return place >= first;
    const { grid } = this.#plan;
    let [own, earlier] = [0, 0];
    for (const step of grid.kind === 'square' ? AROUND : grid.steps(row, col)) {
      const other = this.at(row + step.row, col + step.col);
      if (other >= first && other <= last) own++;
      else if (other < first) earlier += other === BARE ? 0.5 : 1;
    }
    return own > 0 && own >= earlier;
  }

  /** How many rows or columns each cell is from the nearest one that passes the test. */
  distancesTo(test: (place: number) => boolean): (cell: Cell) => number {
    const { width } = this.#box;
    const steps = this.#places.map((place) => (test(place) ? 0 : FAR));
    // The sweeps start a row in, since reading outside a typed array is slow.
    for (const way of [1, -1]) {
      for (let count = width + 1; count < steps.length; count++) {
        const at = way > 0 ? count : steps.length - 1 - count;
        const above = at - way * width;
        const nearest = Math.min(
          steps[at - way]!,
          steps[above]!,
          steps[above - 1]!,
          steps[above + 1]!,
        );
        steps[at] = Math.min(steps[at]!, nearest + 1);
      }
    }
    return ({ row, col }) =>
      boxContains(this.#box, row, col) ? steps[this.#indexOf(row, col)]! : FAR;
  }

  #runOffLevel(): void {
    const { height, width } = this.#plan.level;
    const nearest = (at: number, size: number) => Math.max(0, Math.min(size - 1, at));
    this.#fillBare((row, col) => this.at(nearest(row, height), nearest(col, width)));
  }

  #runUnderWalls(room: Room, tilexes: readonly Tilex[]): void {
    const plan = this.#plan;
    const isHome = homeOf(plan, room);
    const hemmed = tilexes.map((tilex) => tilex.material === 'carpet');
    const distanceOf = this.distancesTo((place) => place !== BARE);
    this.#fillBare((row, col) => {
      if (distanceOf({ row, col }) > 1 || isHome(row, col)) return BARE;
      const atHome = (steps: readonly Cell[]) =>
        steps.flatMap((step) =>
          isHome(row + step.row, col + step.col) ? [this.at(row + step.row, col + step.col)] : [],
        );
      const sides = atHome(plan.grid.steps(row, col));
      const places = sides.length > 0 ? sides : atHome(DIAGONALS);
      const covered = places.filter((place) => place !== BARE && !hemmed[place]);
      return covered.length * 2 >= Math.max(1, places.length) ? Math.min(...covered) : BARE;
    });
  }

  #fillBare(placeOf: (row: number, col: number) => number): void {
    const { row: top, col: left, width } = this.#box;
    this.#places = this.#places.map((place, index) =>
      place === BARE ? placeOf(top + Math.floor(index / width), left + (index % width)) : place,
    );
  }

  #indexOf(row: number, col: number): number {
    return (row - this.#box.row) * this.#box.width + col - this.#box.col;
  }
}
