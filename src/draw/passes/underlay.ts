import { middleOf } from '../../grid/rect.ts';
import { findPicture } from '../../model/lookup.ts';
import { tileRect } from '../../model/pictures.ts';
import type { Level } from '../../model/records.ts';
import { underlayStrength } from '../../model/underlay.ts';
import type { Look } from '../looks/look.ts';
import { placement } from '../matrix.ts';
import { Path } from '../path.ts';
import { levelRect } from '../sheet.ts';
import { LAYERS } from './layers.ts';
import type { Pass } from './pass.ts';

const UNDERLAY: Pass = {
  reach: 0,
  paint({ surface, plan }) {
    const underlay = plan.level.underlay!;
    const picture = findPicture(plan.game, underlay.picture)!;
    const matrix = placement(middleOf(underlay), underlay.width, underlay.height);
    const draw = () => surface.picture(picture, tileRect(picture, null), matrix, null, 'smooth');
    surface.clip(new Path().rect(levelRect(plan.level)), () =>
      surface.group({ opacity: underlay.opacity }, draw),
    );
  },
};

/** A Level's underlay takes the place of whatever its look draws on the rock, and the grid runs over it. */
export function withUnderlay(look: Look, level: Level): Look {
  if (underlayStrength(level.underlay) === 0) return look;
  const passes = [UNDERLAY, ...look.passes.slice(look.passes.indexOf(LAYERS))];
  return { ...look, passes, gridOnRock: true, rockGrid: look.floorGrid };
}
