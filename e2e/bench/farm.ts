import loadHighs from 'highs';
import { provedFields } from '../../src/farm/fixtures/farms.ts';
import { openLayout } from '../../src/farm/open-ground/layout.ts';
import { planWater } from '../../src/farm/planner/water.ts';
import { builtInSprinkler } from '../../src/farm/reach.ts';
import { timeSideBySide, type Bench } from '../support/bench.ts';

const FIRST_ANSWER_SECONDS = 2;

async function timed<Result>(work: () => Promise<Result>) {
  const start = performance.now();
  const result = await work();
  return { result, seconds: (performance.now() - start) / 1000 };
}

export default async function farm(bench: Bench) {
  let slowest = 0;
  for (const { name, game, greedy, optimum } of provedFields()) {
    const request = { game, levelId: 0 };
    const first = await timed(() => planWater(request));
    const proof = await timed(() => planWater(request, { loadSolver: () => loadHighs() }));
    const { watered, bound } = first.result;
    slowest = Math.max(slowest, first.seconds);
    bench.ratio(
      `${name}: first answer / optimum`,
      watered / optimum,
      { atLeast: 0.995 },
      `${watered} of ${optimum} in ${first.seconds.toFixed(2)} s; bound ${bound}, greedy ${greedy}`,
    );
    const proved = proof.result.proved ? proof.result.watered : 0;
    bench.ratio(
      '  proved / optimum',
      proved / optimum,
      { atLeast: 1 },
      `${proof.seconds.toFixed(2)} s`,
    );
  }
  bench.ratio(
    `Slowest first answer / ${FIRST_ANSWER_SECONDS} s`,
    slowest / FIRST_ANSWER_SECONDS,
    { atMost: 1 },
    `${slowest.toFixed(2)} s`,
  );

  const spiral = (count: number) => () => openLayout(builtInSprinkler('basic'), count, 'spiral');
  const { few, many } = await timeSideBySide({ few: spiral(10_000), many: spiral(100_000) });
  bench.ratio(
    'Spiral: cost of each of 100,000 / of each of 10,000',
    many / few / 10,
    { atMost: 1.5 },
    `${many.toFixed(0)} ms, ${few.toFixed(1)} ms`,
  );
}
