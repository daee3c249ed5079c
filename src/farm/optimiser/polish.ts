import { upkeep } from './blocks.ts';
import { Cover } from './cover.ts';
import { cellOf, type Layout, type Placement, type Problem } from './problem.ts';
import { compareFaults } from './rank.ts';
import { setDown, type Ways } from './ways.ts';

const SWEEPS = 3;
/** How many of the best empty places each device may move to, beside those next to it. */
const FAR_PLACES = 200;

/** Settles ties one device at a time. No step serves fewer tiles. */
export function polish(problem: Problem, start: Layout): Layout {
  const cover = new Cover(problem, start);
  const { ways } = setDown(problem, start);
  let layout = start;
  for (let sweep = 0; sweep < SWEEPS; sweep++) layout = resettle(problem, cover, ways, layout);
  return problem.aim === 'most' ? [...layout, ...leftAtHome(problem, cover)] : layout;
}

/** Lifts each device in turn and sets it down in its best place, or nowhere if it is not needed. */
function resettle(problem: Problem, cover: Cover, ways: Ways, layout: Layout): Layout {
  const far = problem.kinds.map((_, kind) => farPlaces(problem, cover, kind));
  const isHome = ({ kind, place }: Placement) => problem.kinds[kind]!.homePlaces.has(place);
  const cells = layout.map(({ place }) => cellOf(problem.box, place));
  const middle = {
    row: cells.reduce((sum, { row }) => sum + row, 0) / cells.length,
    col: cells.reduce((sum, { col }) => sum + col, 0) / cells.length,
  };

  function faultsAt(kind: number, place: number): number[] {
    const stock = problem.kinds[kind]!;
    const { row, col } = cellOf(problem.box, place);
    const distance = Math.abs(row - middle.row) + Math.abs(col - middle.col);
    const pitch = 2 * stock.radius + 1;
    const inLine = [1, -1, problem.box.width, -problem.box.width]
      .map((step) => place + step * pitch)
      .filter((other) => problem.free[other] && !cover.vacant[other]).length;
    return [
      problem.aim === 'most' ? 0 : problem.precious[place]!,
      Number(!isHome({ kind, place })),
      ...upkeep(problem, stock, place),
      distance - inLine * pitch,
    ];
  }

  // Strays go first, so that of two devices that do one job it is the one at home that stays.
  const order = layout.toSorted((a, b) => Number(isHome(a)) - Number(isHome(b)));
  return order.flatMap(({ kind, place: from }) => {
    cover.remove({ kind, place: from });
    ways.unblock(from);
    let best = { place: from, gain: cover.gain(kind, from), faults: faultsAt(kind, from) };
    if (best.gain <= 0) return [];
    for (const place of [...nearPlaces(problem, kind, from), ...far[kind]!]) {
      const gain = cover.vacant[place] ? cover.gain(kind, place) : 0;
      if (gain < best.gain) continue;
      const faults = faultsAt(kind, place);
      const isBetter = gain > best.gain || compareFaults(faults, best.faults) < 0;
      if (isBetter && ways.allows(place)) best = { place, gain, faults };
    }
    if (!ways.tryBlock(best.place)) return [];
    cover.add({ kind, place: best.place });
    return [{ kind, place: best.place }];
  });
}

function nearPlaces({ kinds }: Problem, kind: number, from: number): Int32Array {
  return kinds[kind]!.steps.map((step) => from + step);
}

function farPlaces({ kinds }: Problem, cover: Cover, kind: number): number[] {
  const { places, homePlaces } = kinds[kind]!;
  const best = Array.from(places, (place) => ({ place, gain: cover.gain(kind, place) }))
    .filter(({ gain }) => gain > 0)
    .toSorted((a, b) => b.gain - a.gain)
    .slice(0, FAR_PLACES);
  const homes = [...homePlaces].filter((place) => cover.vacant[place]);
  return [...homes, ...best.map(({ place }) => place)];
}

/** A device that is needed nowhere else and does no harm is not worth picking up. */
function leftAtHome({ kinds }: Problem, cover: Cover): Layout {
  return kinds.flatMap(({ homePlaces, owned }, kind) =>
    [...homePlaces].flatMap((place) => {
      const canStay = cover.vacant[place] && cover.used[kind]! < owned;
      if (!canStay || cover.gain(kind, place) < 0) return [];
      cover.add({ kind, place });
      return [{ kind, place }];
    }),
  );
}
