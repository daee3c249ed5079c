import type { CallbackData, Highs, ModelData } from 'highs';
import { Cover } from './cover.ts';
import type { Layout, Placement, Problem } from './problem.ts';
import { better, compareFaults, rank, type Ranked } from './rank.ts';
import { finish, meetsBound, type Answer } from './search.ts';

/** HiGHS is found in one way by a browser and in another by Node. */
export type LoadSolver = () => Promise<Highs>;

/** All values are whole, so a gap under one is no gap. The interior point method is far quicker. */
const OPTIONS = { output_flag: false, mip_rel_gap: 0, mip_abs_gap: 0.99, mip_lp_solver: 'ipm' };

/** The second aim is no part of the proof, so it gets a bounded try. */
const TIE_BREAK_OPTIONS = { mip_max_nodes: 500 };

/** How often a program is solved again with the walls of its last answer ruled out. */
const MAX_ROUNDS = 40;

/** Devices that together cut something off, unless one more takes the place that they strand. */
export interface Wall {
  readonly devices: Layout;
  readonly unless: number | null;
}

export interface ProofOptions {
  readonly loadSolver: LoadSolver;
  /** None for a layout that can be walked. */
  readonly wallsIn: (layout: Layout) => Wall[];
  /** Hears of each better layout or bound. */
  readonly onBetter: (answer: Answer) => void;
}

type Cost = (choice: Placement) => number;

/** Limits the sum of some columns. */
interface Row {
  readonly columns: readonly number[];
  /** Columns that are taken off the sum. */
  readonly less?: readonly number[];
  readonly least: number;
  readonly most: number;
}

/**
 * Goes on from an answer by integer programming until it meets its bound. The program knows
 * only of the walls that its earlier answers built. Nothing worse than `first` is ever reported or returned.
 */
export async function prove(
  problem: Problem,
  first: Answer,
  { loadSolver, wallsIn, onBetter }: ProofOptions,
): Promise<Answer> {
  if (meetsBound(problem, first)) return first;
  const highs = await loadSolver();
  const choices = problem.kinds.flatMap(({ places }, kind) =>
    Array.from(places, (place) => ({ kind, place })),
  );
  const ruledOut: Row[] = [];
  let best = first;

  /** The search's own rule of walking is stricter, so it comes first but does not decide. */
  function bestWith(chosen: Layout): Ranked {
    const finished = better(best, finish(problem, chosen));
    const walls = wallsIn(chosen);
    ruledOut.push(...walls.map((wall) => rowAgainst(wall, choices)));
    const asChosen = rank(problem, chosen);
    const decisive = problem.aim === 'most' ? 1 : 2;
    const isAhead = compareFaults(asChosen.faults.slice(0, decisive), finished.faults) < 0;
    return walls.length === 0 && isAhead ? asChosen : finished;
  }

  function learn({ mip_solution: values, mip_dual_bound: least = NaN }: CallbackData): void {
    const chosen = values && choices.filter((_, column) => values[column]! > 0.5);
    const ranked = chosen ? bestWith(chosen) : best;
    const bound = meetsBound(problem, best) ? best.bound : tighterBound(problem, best.bound, least);
    if (ranked === best && bound === best.bound) return;
    best = { ...ranked, bound };
    onBetter(best);
  }

  const { callbackType, modelStatus } = highs.constants;
  const solve = (program: ModelData, options: object, isDone: () => boolean) =>
    highs.withModel(program, (model) => {
      model.options.set({ ...OPTIONS, ...options });
      model.setSolution({ colValue: columnValues(problem, choices, best.layout) });
      model.run({
        [callbackType.mipImprovingSolution](event) {
          learn(event.data);
        },
        [callbackType.mipInterrupt](event) {
          learn({ mip_dual_bound: event.data.mip_dual_bound });
          if (isDone()) event.interrupt();
        },
      });
      if (model.getModelStatus() !== modelStatus.optimal) return;
      const least = model.getObjectiveValue();
      learn({ mip_solution: model.getSolution().colValue, mip_dual_bound: least });
    });

  const devices: Cost = () => 1;
  const lost: Cost = ({ place }) => problem.precious[place]!;
  const [main, second] = problem.aim === 'fewest' ? [devices, lost] : [lost, devices];
  for (let round = 0; round < MAX_ROUNDS && !meetsBound(problem, best); round++) {
    const known = ruledOut.length;
    solve(programOf(problem, choices, main, ruledOut), {}, () => meetsBound(problem, best));
    if (ruledOut.length === known) break;
  }
  if (problem.aim !== 'most' && meetsBound(problem, best)) {
    const columns = choices.flatMap((choice, column) => (main(choice) ? [column] : []));
    const holdMain = { columns, least: 0, most: best.layout.filter(main).length };
    solve(
      programOf(problem, choices, second, [...ruledOut, holdMain]),
      TIE_BREAK_OPTIONS,
      () => false,
    );
  }
  return best;
}

function rowAgainst({ devices, unless }: Wall, choices: Layout): Row {
  return {
    columns: devices.map((device) => choices.indexOf(device)),
    less: choices.flatMap(({ place }, column) => (place === unless ? [column] : [])),
    least: -Infinity,
    most: devices.length - 1,
  };
}

/** `least` is the lowest that the program's cost can be. */
function tighterBound({ aim, targets }: Problem, bound: number, least: number): number {
  if (!Number.isFinite(least)) return bound;
  const cost = Math.ceil(least - 1e-3);
  return aim === 'fewest' ? Math.max(bound, cost) : Math.min(bound, targets.length - cost);
}

/**
 * A column for each choice, which is taken or not, and one for each target, which is 1 if it is
 * left out and then costs 1.
 */
function programOf(problem: Problem, choices: Layout, cost: Cost, more: readonly Row[]): ModelData {
  const { aim, kinds, targets } = problem;
  const covering = new Map(Array.from(targets, (target, at) => [target, [choices.length + at]]));
  const standing = new Map<number, number[]>();
  const ofKind = kinds.map((): number[] => []);
  choices.forEach(({ kind, place }, column) => {
    for (const step of kinds[kind]!.steps) covering.get(place + step)?.push(column);
    standing.set(place, [...(standing.get(place) ?? []), column]);
    ofKind[kind]!.push(column);
  });
  const rows: Row[] = [
    ...more,
    ...Array.from(covering.values(), (columns) => ({ columns, least: 1, most: Infinity })),
    ...ofKind.map((columns, kind) => ({ columns, least: 0, most: kinds[kind]!.limit })),
    ...[...standing.values()]
      .filter((columns) => columns.length > 1)
      .map((columns) => ({ columns, least: 0, most: 1 })),
  ];

  const byColumn = (choice: Cost, target: number) => [
    ...choices.map(choice),
    ...Array<number>(targets.length).fill(target),
  ];
  const indices = rows.flatMap(({ columns, less = [] }) => [...columns, ...less]);
  const values = rows.flatMap(({ columns, less = [] }) => [
    ...columns.map(() => 1),
    ...less.map(() => -1),
  ]);
  const starts = [0];
  for (const { columns, less = [] } of rows)
    starts.push(starts.at(-1)! + columns.length + less.length);
  const size = { numRows: rows.length, numCols: choices.length + targets.length };
  return {
    ...size,
    colCost: byColumn(cost, 1),
    colLower: byColumn(() => 0, 0),
    colUpper: byColumn(() => 1, aim === 'most' ? 1 : 0),
    integrality: Int32Array.from(byColumn(() => 1, 0)),
    rowLower: rows.map(({ least }) => least),
    rowUpper: rows.map(({ most }) => most),
    matrix: { ...size, format: 'csr', starts, indices, values },
  };
}

function columnValues(problem: Problem, choices: Layout, layout: Layout): number[] {
  const kindAt = new Map(layout.map(({ kind, place }) => [place, kind]));
  const { depth } = new Cover(problem, layout);
  return [
    ...choices.map(({ kind, place }) => Number(kindAt.get(place) === kind)),
    ...Array.from(problem.targets, (target) => Number(depth[target] === 0)),
  ];
}
