import type { Cell } from '../../grid/cell.ts';
import type { Farm, SprinklerModel } from '../../model/farm-items.ts';
import { Refusal } from '../../model/refusal.ts';
import { counted } from '../../model/words.ts';
import { isThirstyCrop, reachDepth } from '../coverage.ts';
import { spotOf } from '../landmark.ts';
import { cellOf, poseProblem, type Aim, type Problem } from '../optimiser/problem.ts';
import { prove, type LoadSolver, type ProofOptions } from '../optimiser/prove.ts';
import { meetsBound, search, type Answer, type SearchOptions } from '../optimiser/search.ts';
import type { Standing } from '../pieces.ts';
import { modelKey, modelOf, sprinklerReach } from '../reach.ts';
import { isPlantable, takesSprinkler, TILE, type Survey } from '../survey.ts';
import { Passage } from './passage.ts';
import type { WaterPlan } from './plan.ts';
import {
  areaOf,
  cellsWhere,
  clearingOf,
  isWanted,
  isWithin,
  liftMovable,
  type Request,
} from './site.ts';

const AIMS: Record<Farm['goal'], Aim> = {
  soil: 'most',
  crops: 'most',
  fewest: 'fewest',
  'most-crops': 'spared',
};

export interface WaterOptions extends Pick<SearchOptions, 'effort'> {
  /** With a solver, the first answer is followed by the proof. */
  readonly loadSolver?: LoadSolver;
  /** Hears of the best plan so far, with the share of the first answer's work that is done. */
  readonly onPlan?: (plan: WaterPlan, fraction: number) => void;
}

/** Places the Level's inventory to meet its goal. */
export async function planWater(request: Request, options: WaterOptions = {}): Promise<WaterPlan> {
  const { effort = 1, loadSolver, onPlan } = options;
  const field = readField(request);
  const { problem, wallsIn } = field;
  const tell = (answer: Answer, fraction = 1) => onPlan?.(describe(field, answer), fraction);
  const first = search(problem, { effort, onStage: tell });
  tell(first);
  if (!loadSolver) return describe(field, first);
  return describe(field, await prove(problem, first, { loadSolver, wallsIn, onBetter: tell }));
}

interface Field {
  readonly survey: Survey;
  readonly problem: Problem;
  readonly wallsIn: ProofOptions['wallsIn'];
  readonly models: readonly SprinklerModel[];
  readonly lifted: readonly number[];
  readonly tending: number;
  /** Whether the goal cares about a tile. */
  readonly counts: (index: number) => boolean;
  /** How many it cares about, and how many of those the sprinklers that stay water. */
  readonly tiles: number;
  readonly alreadyWatered: number;
}

function readField(request: Request): Field {
  const { survey, lifted, tending } = liftMovable(request, ['sprinkler', 'scarecrow']);
  const { farm, tiles } = survey;
  const water = reachDepth(survey, 'sprinkler');
  const counts = (index: number) =>
    isWanted(farm.goal, tiles[index]!) && isWithin(request, survey.cellAt(index));
  const cells = cellsWhere(survey, counts);
  if (cells.length === 0) throw new Refusal(nothingToWater(request, survey));

  const stocks = stocksOf(request, survey);
  if (stocks.length === 0) throw new Refusal(nothingToPlace(request, survey, tending));
  const homes = stocks.flatMap((stock) => stock.homes);
  const homeTiles = new Set(homes.map(({ row, col }) => survey.indexOf(row, col)));
  const passage = new Passage(survey);
  const problem = poseProblem({
    aim: AIMS[farm.goal],
    area: areaOf([...cells, ...homes]),
    spot: spotOf(survey),
    stocks,
    passage,
    tileAt(cell) {
      const index = survey.indexOf(cell.row, cell.col);
      const tile = tiles[index];
      if (tile === undefined || !isWithin(request, cell)) return null;
      return {
        wanted: counts(index) && water[index] === 0,
        // Players lay flooring under their sprinklers, so one may stay on a path.
        free: takesSprinkler(
          homeTiles.has(index) ? tile & ~(TILE.reserved | TILE.bySapling) : tile,
        ),
        precious: counts(index),
        clearing: clearingOf(tile),
        planted: (tile & TILE.crop) !== 0,
      };
    },
  });
  return {
    survey,
    problem,
    wallsIn: (layout) => passage.wallsIn(problem, layout, (index) => water[index]! > 0),
    models: stocks.map(({ model }) => model),
    lifted,
    tending,
    counts,
    tiles: cells.length,
    alreadyWatered: cells.filter(({ row, col }) => water[survey.indexOf(row, col)]).length,
  };
}

function nothingToWater(request: Request, survey: Survey): string {
  const { goal } = survey.farm;
  const wantsWater = goal === 'crops' ? isThirstyCrop : isPlantable;
  const isSand = survey.tiles.some(
    (tile, index) => wantsWater(tile) && isWithin(request, survey.cellAt(index)),
  );
  const where = request.within ? 'The selection' : 'This field';
  const what = goal === 'crops' ? 'crops' : 'soil';
  const why = isSand ? ' Sprinklers do not water sand.' : '';
  return `${where} has no ${what} that a sprinkler could water.${why}`;
}

function nothingToPlace(request: Request, { farm, pieces }: Survey, tending: number): string {
  if (!farm.inventory.some(({ count }) => count > 0))
    return 'There are no sprinklers to place. Say how many you own first.';
  if (tending > 0) {
    return (
      `There is no sprinkler to spare: ${counted(tending, 'waters', 'water')} growing crops. ` +
      'Say that you own more, or choose “Plan for after the harvest”.'
    );
  }
  const outside = pieces.filter(
    (piece) => piece.item.type === 'sprinkler' && !isWithin(request, piece),
  ).length;
  if (outside === 0)
    return 'Every sprinkler that you own is kept where it stands, so there is none to place.';
  return (
    `There is no sprinkler to spare: ${counted(outside, 'is', 'are')} in use outside the selection. ` +
    'Widen the selection, or say that you own more.'
  );
}

/** What is owned and not standing for good, and what may be crafted. */
function stocksOf(request: Request, survey: Survey) {
  const { farm, pieces } = survey;
  const craft = farm.goal === 'soil' ? null : farm.craft;
  if (!craft && AIMS[farm.goal] !== 'most') {
    throw new Refusal('Watering everything takes a kind of sprinkler to craft more of.');
  }
  const models = new Map(
    [...farm.inventory, ...(craft ? [craft] : [])].map((model) => [
      modelKey(model),
      modelOf(model),
    ]),
  );
  return Array.from(models, ([key, model]) => {
    const isOfModel = ({ item }: Standing) => item.type === 'sprinkler' && modelKey(item) === key;
    const owned = farm.inventory.reduce(
      (sum, entry) => sum + (modelKey(entry) === key ? entry.count : 0),
      0,
    );
    const standing: Cell[] = farm.current.filter((old) => isOfModel(old) && isWithin(request, old));
    const staying = pieces.filter(isOfModel);
    return {
      model,
      reach: sprinklerReach(model),
      owned: Math.max(0, owned - staying.length),
      endless: craft !== null && modelKey(craft) === key,
      homes: standing,
    };
  }).filter(({ owned, endless, reach }) => reach.length > 0 && (endless || owned > 0));
}

function describe(field: Field, answer: Answer): WaterPlan {
  const { survey, problem, models, lifted, tending, counts, tiles, alreadyWatered } = field;
  const { goal } = survey.farm;
  const watered = alreadyWatered + answer.served;
  const added = answer.layout
    .toSorted((a, b) => a.place - b.place)
    .map(({ kind, place }): Standing => ({
      ...cellOf(problem.box, place),
      item: { type: 'sprinkler', ...models[kind]!, keep: false },
    }));
  return {
    goal,
    lifted,
    tending,
    added,
    watered,
    dry: tiles - watered - added.filter(({ row, col }) => counts(survey.indexOf(row, col))).length,
    bound: goal === 'fewest' ? answer.bound : alreadyWatered + answer.bound,
    proved: meetsBound(problem, answer),
  };
}
