import type { Cell } from '../grid/cell.ts';
import { findPicture } from '../model/lookup.ts';
import { idOfTile } from '../model/terrain/members.ts';
import type { Editor } from './editor.ts';

/** "Tile 29 of desert": the tile on a cell of the active Room, or else the front one there. */
export function describeTileAt({ document, viewport }: Editor, cell: Cell): string {
  if (document.getState().game.pictures.length === 0) return '';
  const plan = viewport.shownPlan();
  const tiles = plan.tilexesAt(cell).filter(({ picture }) => picture !== null);
  const tilex = tiles.findLast(({ room }) => room === viewport.getState().roomId) ?? tiles.at(-1);
  const picture = tilex && findPicture(plan.game, tilex.picture!);
  const id = picture ? idOfTile(picture, tilex.tile) : null;
  return id === null ? '' : `Tile ${id} of ${picture!.tileset?.name || picture!.fileName}`;
}
