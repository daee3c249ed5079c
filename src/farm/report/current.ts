import { regionFromCells } from '../../grid/region.ts';
import { isSpread } from '../../model/farm-items.ts';
import { edit } from '../../model/draft.ts';
import { removeCells } from '../../model/edits/paint.ts';
import { addRoom } from '../../model/edits/rooms.ts';
import { addTilexes, deleteTilexes } from '../../model/edits/tilexes.ts';
import type { Game } from '../../model/records.ts';
import { buildingAt } from '../buildings.ts';
import type { Survey } from '../survey.ts';
import { changesOf, placeKey } from './changes.ts';

/** The farm as it stands in the game, with the plan undone. It is for showing, not for saving. */
export function currentGame(survey: Survey): Game {
  const { move, place, craft, pickUp } = changesOf(survey);
  const planned = [...move, ...place, ...craft];
  const keys = new Set(planned.map(placeKey));
  const fenceTiles = regionFromCells(planned.filter(({ item }) => isSpread(item)));
  const restored = [...pickUp, ...move.map(({ from, item }) => ({ ...from, item }))].map(
    ({ row, col, item }) =>
      item.type === 'building' ? buildingAt(item.kind, { row, col }) : { row, col, item },
  );
  return edit(survey.game, (draft) => {
    const whole = survey.pieces.filter(
      (piece) => !isSpread(piece.item) && keys.has(placeKey(piece)),
    );
    deleteTilexes(
      draft,
      whole.map(({ id }) => id),
    );
    for (const piece of survey.pieces) {
      if (piece.item.type === 'fence' && isSpread(piece.item))
        removeCells(draft, piece, fenceTiles);
    }
    addTilexes(draft, addRoom(draft, survey.level.id, { kind: 'area' }).id, restored);
  });
}
