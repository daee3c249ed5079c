/**
 * Every job, by name. Each is the default export of a file in this folder, has the type `Job`,
 * and is loaded only in the worker: `name: () => import('./name.ts')`.
 */
export const JOBS = {
  dungeon: () => import('./dungeon.ts'),
  openLayout: () => import('./open-layout.ts'),
  planWater: () => import('./plan-water.ts'),
  planScarecrows: () => import('./plan-scarecrows.ts'),
  fillMachines: () => import('./fill-machines.ts'),
  open: () => import('./open.ts'),
  export: () => import('./export.ts'),
  writeBack: () => import('./write-back.ts'),
};
