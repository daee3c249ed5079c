import { builtInSprinkler, modelKey, modelOf, sprinklerReach } from '../../../farm/reach.ts';
import { SPRINKLER_KINDS, type Farm, type SprinklerModel } from '../../../model/farm-items.ts';
import { capitalised } from '../../../model/words.ts';

export const PLAIN_MODELS = SPRINKLER_KINDS.map((kind) => builtInSprinkler(kind));
export const NOZZLE_MODELS = SPRINKLER_KINDS.map((kind) => builtInSprinkler(kind, true));

export function customModels({ inventory }: Farm): SprinklerModel[] {
  return inventory.filter(({ kind }) => kind === 'custom').map(modelOf);
}

/** The built-in sprinklers, the farm's custom ones, and one that was chosen elsewhere. */
export function allModels(farm: Farm, chosen: SprinklerModel | null): SprinklerModel[] {
  const models = [...PLAIN_MODELS, ...NOZZLE_MODELS, ...customModels(farm)];
  const isListed = !chosen || models.some((model) => modelKey(model) === modelKey(chosen));
  return isListed ? models : [...models, chosen];
}

export function modelTitle(model: SprinklerModel): string {
  if (model.kind === 'custom') return `Custom, ${sprinklerReach(model).length} tiles`;
  return capitalised(model.kind) + (model.nozzle ? ' + nozzle' : '');
}
