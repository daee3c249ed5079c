import { Cover } from './cover.ts';
import type { Layout, Problem } from './problem.ts';
import { setDown, Ways } from './ways.ts';

/** Adds devices where each gains the most, until none is left or none would gain anything. */
export function topUp(problem: Problem, start: Layout): Layout {
  const { ways, layout: passable } = setDown(problem, start);
  const cover = new Cover(problem, passable);
  const layout = [...passable];
  // Of two kinds that gain the same the smaller goes first, which saves the larger for later.
  const offers = problem.kinds
    .map(({ places, steps }, kind) => ({
      kind,
      places,
      size: steps.length,
      // A gain only ever falls, so an old one is a ceiling that spares most recounts.
      ceilings: new Int32Array(places.length).fill(steps.length),
    }))
    .toSorted((a, b) => a.size - b.size);

  for (let wanted = offers.at(-1)?.size ?? 0; wanted > 0; wanted--) {
    for (const { kind, places, ceilings } of offers) {
      for (const precious of [0, 1]) {
        for (let at = 0; at < places.length && cover.hasSpare(kind); at++) {
          const place = places[at]!;
          if (ceilings[at]! < wanted || problem.precious[place] !== precious) continue;
          ceilings[at] = cover.vacant[place] ? cover.gain(kind, place) : 0;
          if (ceilings[at]! < wanted) continue;
          if (!ways.tryBlock(place)) {
            ceilings[at] = 0;
            continue;
          }
          layout.push({ kind, place });
          cover.add({ kind, place });
        }
      }
    }
  }
  return layout;
}

/** Takes the offers in order, skipping any that gains less than a share of what it would alone. */
export function takeOffers(problem: Problem, offers: Layout, share: number): Layout {
  const alone = new Cover(problem);
  const cover = new Cover(problem);
  const ways = new Ways(problem.paths);
  return offers.filter(({ kind, place }) => {
    if (!cover.vacant[place] || !cover.hasSpare(kind)) return false;
    if (cover.gain(kind, place) < Math.max(1, share * alone.gain(kind, place))) return false;
    if (!ways.tryBlock(place)) return false;
    cover.add({ kind, place });
    return true;
  });
}
