import { growBox } from '../../grid/cell.ts';
import { boxRect } from '../../grid/grid.ts';
import type { Game } from '../../model/records.ts';
import { SKIN_REACH } from '../scene.ts';
import type { Pass } from './pass.ts';

/** Most games have no skin, so its painter is fetched only for those that show one. */
let painter: typeof import('../skin/paint.ts') | undefined;

export function needsSkinPainter({ levels }: Game): boolean {
  return !painter && levels.records.some((level) => level?.lookSettings?.skinned);
}

export async function loadSkinPainter(game: Game): Promise<void> {
  if (needsSkinPainter(game)) painter = await import('../skin/paint.ts');
}

/** Everything that stands on a skinned Level. */
export const SKIN: Pass = {
  reach: 0,
  redrawn: ({ plan, before }) =>
    plan.damageSince(before).boxes.map((box) => boxRect(plan.grid, growBox(box, SKIN_REACH))),
  paint: (scene, contents) => painter?.paintSkin(scene, contents),
};
