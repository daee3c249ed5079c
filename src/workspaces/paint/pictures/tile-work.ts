import { hasFloors } from '../../../draw/passes/grid-lines.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { showPanel } from '../../../editor/shell.ts';
import { setTool } from '../../../editor/tools/gestures.ts';
import { findPicture, levelTilexes } from '../../../model/lookup.ts';
import { sideColumns } from '../../../ui/side-columns.ts';
import { PICTURES_PANEL_ID } from '../panel-ids.ts';
import { brushTool } from '../tools/brush.ts';
import { pickTiles } from './palette.ts';

/** A map from Tiled, or one painted from a tileset, opens with the brush, a tile and the palette. */
export function setUpForTiles(editor: Editor): void {
  const { committed: game } = editor.document.getState();
  const level = currentLevel(editor);
  const { roomId } = editor.viewport.getState();
  const laid = levelTilexes(game, level).find(
    ({ room, picture, item }) => room === roomId && picture !== null && !item,
  );
  const sheet =
    findPicture(game, laid?.picture ?? '') ?? game.pictures.find(({ tileset }) => tileset?.firstId);
  if (!sheet?.tileset || hasFloors(game, level)) return;
  const tiles = { row: 0, col: 0, ...laid?.tile, height: 1, width: 1 };
  pickTiles(editor, sheet, tiles);
  setTool(editor, brushTool);
  showPanel(editor, PICTURES_PANEL_ID);
  sideColumns(editor).setState({ pinned: PICTURES_PANEL_ID });
}
