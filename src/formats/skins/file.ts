// A saved skin is an ordinary game that holds the skin's pictures, so any game can lend its skin.
import { SQUARE } from '../../grid/grid.ts';
import { boxRegion } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { createGame } from '../../model/edits/levels.ts';
import { setMarks } from '../../model/edits/marks.ts';
import { addRoom } from '../../model/edits/rooms.ts';
import { skinPictures } from '../../model/edits/skins.ts';
import { addTilexes } from '../../model/edits/tilexes.ts';
import { createDoor } from '../../model/marks.ts';
import type { Game, Picture } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';

/** Opened by itself, it shows two rooms in the skin. */
export function skinAsGame(pictures: readonly Picture[], name: string, grid = SQUARE): Game {
  const empty = createGame(name, { height: 7, width: 11, grid, lookSettings: { skinned: true } });
  return edit(empty, (draft) => {
    draft.pictures = skinPictures(pictures);
    const hall = addRoom(draft, 0, { floor: boxRegion({ row: 1, col: 1, height: 5, width: 5 }) });
    addRoom(draft, 0, { floor: boxRegion({ row: 2, col: 6, height: 3, width: 4 }) });
    setMarks(draft, 0, [
      { kind: 'door', door: createDoor(), row: 3, col: 5, side: 0, room: hall.id },
    ]);
    addTilexes(draft, hall.id, [
      { material: 'shallow-water', region: boxRegion({ row: 3, col: 1, height: 3, width: 3 }) },
      { row: 1, col: 4, item: { type: 'symbol', symbol: 'chest', secret: false } },
    ]);
  });
}

export function skinIn({ pictures }: Game, fileName: string): Picture[] {
  const found = skinPictures(pictures);
  if (found.length > 0) return found;
  throw new Refusal(
    `${fileName} holds no skin. Make one in the Look panel, and save it from there.`,
  );
}
