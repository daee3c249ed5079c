import { boxRegion } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { createGame } from '../../model/edits/levels.ts';
import { addRoom } from '../../model/edits/rooms.ts';
import type { Game } from '../../model/records.ts';

export function starterGame(): Game {
  return edit(createGame(), (draft) => {
    addRoom(draft, 0, {
      name: 'Hall',
      floor: boxRegion({ row: 8, col: 10, height: 8, width: 12 }),
    });
  });
}
