import { regionFromCells } from '../../grid/region.ts';
import type { Draft } from '../../model/draft.ts';
import { updateTilex } from '../../model/edits/tilexes.ts';
import type { Cell } from '../../grid/cell.ts';
import { tilexRegion } from '../../model/lookup.ts';
import { markAsBuilt, removePieces, setOwned, spreadPiece } from '../edits.ts';
import { modelKey } from '../reach.ts';
import { isPlantable, type Survey } from '../survey.ts';
import { plannedInside } from './bill.ts';
import { thingsToClear } from './clearing.ts';

/** Whoever has set a sprinkler down owns it. */
function ownSprinklers(draft: Draft, { level, farm, pieces }: Survey): void {
  const standing = pieces.flatMap(({ item }) => (item.type === 'sprinkler' ? [item] : []));
  for (const [key, model] of new Map(standing.map((item) => [modelKey(item), item]))) {
    const count = standing.filter((item) => modelKey(item) === key).length;
    const owned = farm.inventory.find((entry) => modelKey(entry) === key)?.count ?? 0;
    if (count > owned) setOwned(draft, level.id, model, count);
  }
}

/** Planned crops are now growing, wherever they could be sown. */
function sow(draft: Draft, survey: Survey): void {
  for (const piece of survey.pieces) {
    const { item } = piece;
    if (item.type !== 'plot' || !item.crop || item.growing) continue;
    const sown: Cell[] = [];
    survey.forEachTile(piece, (index) => {
      if (isPlantable(survey.tiles[index]!)) sown.push(survey.cellAt(index));
    });
    removePieces(
      draft,
      survey.level.id,
      tilexRegion(survey.game, piece),
      ({ id }) => id === piece.id,
    );
    spreadPiece(draft, survey.level.id, { ...item, growing: true }, regionFromCells(sown));
  }
}

/** Does what the to-do list says, and takes the result for what stands in the game. */
export function carryOutPlan(draft: Draft, survey: Survey): void {
  for (const room of plannedInside(survey)) carryOutPlan(draft, room);
  const cleared = thingsToClear(survey);
  for (const sort of new Set(cleared.map(({ item }) => item))) {
    const cells = regionFromCells(cleared.filter(({ item }) => item === sort));
    removePieces(draft, survey.level.id, cells, ({ item }) => item === sort);
  }
  for (const { id, item } of survey.pieces) {
    if (item.type === 'scarecrow') updateTilex(draft, id, { item: { ...item, keep: true } });
  }
  sow(draft, survey);
  ownSprinklers(draft, survey);
  markAsBuilt(draft, survey.level.id);
}
