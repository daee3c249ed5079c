import type { WaterPlan } from '../farm/planner/plan.ts';
import type { Request } from '../farm/planner/site.ts';
import { planWater } from '../farm/planner/water.ts';
import type { Job } from './job.ts';

async function loadSolver() {
  const [{ default: loadHighs }, { default: url }] = await Promise.all([
    import('highs'),
    import('highs/runtime?url'),
  ]);
  return loadHighs({ locateFile: () => url });
}

const planWaterJob: Job<Request & { readonly prove: boolean }, WaterPlan, WaterPlan> = (
  request,
  { progress, partial },
) =>
  planWater(request, {
    loadSolver: request.prove ? loadSolver : undefined,
    onPlan(plan, fraction) {
      if (!request.prove) progress(fraction);
      // A proof starts from an answer that is already showing, and finds its way back there first.
      if (!request.prove || fraction === 1) partial(plan);
    },
  });

export default planWaterJob;
