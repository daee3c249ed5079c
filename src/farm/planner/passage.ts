import { boxContains, growBox, type Box } from '../../grid/cell.ts';
import { Access } from '../access.ts';
import { fixedGoals, startOf, tileGoals, type Goal } from '../goals.ts';
import { cellOf, placeOf, type Layout, type Problem } from '../optimiser/problem.ts';
import type { Wall } from '../optimiser/prove.ts';
import type { Paths } from '../optimiser/ways.ts';
import { isPlantable, isWaterable, type Survey } from '../survey.ts';
import { flood, floorOf, sidesOf } from '../walking.ts';

/** Soil further than this from the planned tiles is left out. No farm map is wider. */
const SOIL_RANGE = 110;

/** Most of what one layout cuts off is behind the same few walls. */
const MAX_WALLS = 100;

/** What a plan must leave the player a way to, in the terms of the optimiser. */
export class Passage {
  readonly #survey: Survey;
  readonly #access: Access;
  readonly #fixed: readonly Goal[];

  /** The survey is of the farm without the things that are being planned. */
  constructor(survey: Survey) {
    this.#survey = survey;
    this.#access = new Access(floorOf(survey), startOf(survey));
    this.#fixed = fixedGoals(survey);
  }

  /** What every layout has to respect, so a bound may count on it. */
  toFixedGoals(box: Box): Paths {
    return this.#pathsTo(this.#fixed, box);
  }

  /** What the search respects. It keeps dry soil in reach too, which it may yet water. */
  toAllSoil(box: Box): Paths {
    const survey = this.#survey;
    const near = growBox(box, SOIL_RANGE);
    const soil = tileGoals(survey, 'soil', (index) => {
      const { row, col } = survey.cellAt(index);
      return isPlantable(survey.tiles[index]!) && boxContains(near, row, col);
    });
    return this.#pathsTo([...this.#fixed, ...soil], box);
  }

  #pathsTo(goals: readonly Goal[], box: Box): Paths {
    const survey = this.#survey;
    const width = survey.level.width + 2;
    const bordered = (index: number) => index + 2 * Math.floor(index / (width - 2)) + width + 1;
    const open = new Uint8Array((survey.level.height + 2) * width);
    this.#access.floor.open.forEach((isOpen, index) => (open[bordered(index)] = isOpen));
    const start = { name: 'start', tiles: [startOf(survey)], isStoodOn: true };
    const needs = [...goals, ...(start.tiles[0]! < 0 ? [] : [start])]
      .map((goal) => new Set(this.#access.spotsOf(goal)))
      .filter(({ size }) => size > 0);
    const serves = Array.from<number[] | undefined>({ length: open.length });
    needs.forEach((spots, need) => {
      for (const spot of spots) (serves[bordered(spot)] ??= []).push(need);
    });
    const tiles = Int32Array.from({ length: box.height * box.width }, (_, place) => {
      const index = this.#indexOf(box, place);
      return index < 0 ? 0 : bordered(index);
    });
    return { width, open, tiles, serves, spots: Int32Array.from(needs, ({ size }) => size) };
  }

  #indexOf(box: Box, place: number): number {
    const { row, col } = cellOf(box, place);
    return this.#survey.indexOf(row, col);
  }

  /** For each goal that a layout cuts off, the devices that do it. `wet` is watered without them. */
  wallsIn({ box, kinds }: Problem, layout: Layout, wet: (index: number) => boolean): Wall[] {
    const survey = this.#survey;
    const access = this.#access;
    const standing = new Map(layout.map((each) => [this.#indexOf(box, each.place), each]));
    const watering = new Map(
      layout.flatMap((each) =>
        Array.from(kinds[each.kind]!.steps, (step) => [
          this.#indexOf(box, each.place + step),
          each,
        ]),
      ),
    );
    const after = { ...access.floor, open: access.floor.open.slice() };
    for (const index of standing.keys()) after.open[index] = 0;
    const kept = access.keptOn(after);
    const isWatered = (index: number) =>
      isWaterable(survey.tiles[index]!) &&
      !standing.has(index) &&
      (wet(index) || watering.has(index));
    const soil = new Set(tileGoals(survey, 'soil', isWatered));
    const cutOff = [...this.#fixed, ...soil].filter((goal) => access.isCutOff(goal, kept));
    return cutOff.slice(0, MAX_WALLS).map((goal) => {
      const spots = access.spotsOf(goal);
      const seen = new Uint8Array(kept.length);
      const pocket = spots.flatMap((spot) => flood(after, spot, seen));
      const rim = [...spots, ...pocket.flatMap((tile) => sidesOf(after, tile))];
      const devices = rim.flatMap((tile) => standing.get(tile) ?? []);
      if (!soil.has(goal)) return { devices: [...new Set(devices)], unless: null };
      const tile = goal.tiles[0]!;
      if (!wet(tile)) devices.push(watering.get(tile)!);
      return { devices: [...new Set(devices)], unless: placeOf(box, survey.cellAt(tile)) };
    });
  }
}
