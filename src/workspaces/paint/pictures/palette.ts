import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { editorStore } from '../../../editor/per-editor.ts';
import { setTool } from '../../../editor/tools/gestures.ts';
import type { Box, Cell } from '../../../grid/cell.ts';
import { gridOf } from '../../../grid/grid.ts';
import { boxRegion, cellRegion, regionCells } from '../../../grid/region.ts';
import { BLANK_TILEX } from '../../../model/blanks.ts';
import { looseFragment, type Piece } from '../../../model/edits/fragments/fragment.ts';
import type { Paint } from '../../../model/edits/paint.ts';
import { pictureUsers } from '../../../model/edits/pictures.ts';
import { groundTiles } from '../../../model/edits/skins.ts';
import { Z_ORDER } from '../../../model/edits/tilexes.ts';
import { sheetSize } from '../../../model/pictures.ts';
import type { Picture, Tilex } from '../../../model/records.ts';
import { choosePaint, paintSettings } from '../settings.ts';
import { brushTool } from '../tools/brush.ts';
import { stampTool } from '../tools/stamp.ts';

const FIRST_TILE: Box = { row: 0, col: 0, height: 1, width: 1 };

/** The picture that the panel shows, and the block of its tiles that was last picked. */
export const paletteState = editorStore<{ readonly fileName: string | null; readonly tiles: Box }>(
  () => ({
    fileName: null,
    tiles: FIRST_TILE,
  }),
);

/**
 * A tile is drawn as the map already draws that sheet's tiles. Otherwise it fills its cell, unless
 * it has another shape: then it is as wide as the cell, and stands on it.
 */
export function sizeOfTiles(editor: Editor, { fileName, sheet }: Picture): Partial<Paint> {
  const laid = pictureUsers(editor.document.getState().committed, fileName).find(
    (tilex) => !tilex.item && Boolean(tilex.tile) === Boolean(sheet),
  );
  if (laid) return { size: laid.size, offset: laid.offset };
  return sheet ? standingSize(editor, sheet.tileWidth, sheet.tileHeight) : {};
}

function standingSize(editor: Editor, artWidth: number, artHeight: number): Partial<Paint> {
  const { grid } = currentLevel(editor);
  if (grid.kind === 'hex' || artWidth * artHeight === 0) return {};
  const height = (grid.cellWidth * artHeight) / artWidth;
  return height === grid.cellHeight ? {} : { size: { width: grid.cellWidth, height } };
}

/**
 * Takes tiles of a picture in hand. Every tool paints with them. The stamp lays a block as paint,
 * and a single one as a Tilex of its own, which can be moved by itself.
 */
export function pickTiles(editor: Editor, picture: Picture, tiles: Box = FIRST_TILE): void {
  const shared = { ...BLANK_TILEX, ...sizeOfTiles(editor, picture), picture: picture.fileName };
  const paintAt = ({ row, col }: Cell): Tilex => ({
    ...shared,
    zOrder: Z_ORDER.paint,
    tile: picture.sheet && { row, col },
  });
  const pieces = regionCells(boxRegion(tiles)).map((tile): Piece => ({
    tilex: paintAt(tile),
    region: cellRegion({ row: tile.row - tiles.row, col: tile.col - tiles.col }),
  }));
  const [first] = pieces;
  if (pieces.length === 1) {
    const item = { type: 'sprite', className: '' } as const;
    const size = picture.sheet ? {} : standingSize(editor, picture.width, picture.height);
    pieces[0] = { ...first!, tilex: { ...first!.tilex, ...size, item, zOrder: Z_ORDER.item } };
  }
  paletteState(editor).setState({ fileName: picture.fileName, tiles });
  choosePaint(editor, paintAt(tiles), looseFragment(currentLevel(editor).grid, pieces, [picture]));
}

const isBlock = ({ height, width }: Box) => height * width > 1;

/**
 * Picks as Tiled's brush does: a block is laid whole, and one tile is painted. The brush would lay
 * one cell of a block, so it gives way to the stamp until one tile is picked again.
 */
export function pickFromSheet(editor: Editor, picture: Picture, tiles: Box): void {
  const hadBlock = isBlock(paletteState(editor).getState().tiles);
  const { tool } = editor.tools.getState();
  pickTiles(editor, picture, tiles);
  if (tool === brushTool && isBlock(tiles) && !paintSettings(editor).getState().shuffle)
    setTool(editor, stampTool);
  if (tool === stampTool && hadBlock && !isBlock(tiles)) setTool(editor, brushTool);
}

/**
 * The picture that was last picked from, if the game still has it, or else the game's first. Of a
 * skin's sheets, only the one that fits the Level's cells counts as first.
 */
export function shownPicture(editor: Editor, fileName: string | null): Picture | undefined {
  const { pictures } = editor.document.getState().committed;
  const picked = pictures.find((picture) => picture.fileName === fileName);
  if (picked) return picked;
  const [fitting] = groundTiles(pictures, gridOf(currentLevel(editor).grid)).sheets;
  return pictures.find((picture) => picture === fitting || !picture.skin?.length) ?? pictures[0];
}

/** Takes the last pick in hand again, if the picture still has those tiles. */
export function pickLastTiles(editor: Editor): void {
  const { fileName, tiles } = paletteState(editor).getState();
  const picture = shownPicture(editor, fileName);
  if (!picture) return;
  const { rows, cols } = sheetSize(picture);
  const fits = tiles.row + tiles.height <= rows && tiles.col + tiles.width <= cols;
  pickTiles(editor, picture, fits && picture.fileName === fileName ? tiles : FIRST_TILE);
}
