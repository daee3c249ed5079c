import { Brush, Grid3x3, Replace, Stamp, Trash2 } from 'lucide-react';
import { useStore } from 'zustand';
import { showDialog } from '../../../editor/dialogs.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { report } from '../../../editor/notices.ts';
import { setTool } from '../../../editor/tools/gestures.ts';
import type { Tool } from '../../../editor/tools/tool.ts';
import type { Box } from '../../../grid/cell.ts';
import { idOfTile } from '../../../model/terrain/members.ts';
import { sheetSize } from '../../../model/pictures.ts';
import type { Picture } from '../../../model/records.ts';
import { Button, IconButton } from '../../../ui/controls/Button.tsx';
import { useEditor, useEditorState } from '../../../ui/editor-context.ts';
import { ReorientButtons } from '../selection/ReorientButtons.tsx';
import { paintSettings } from '../settings.ts';
import { Terrains } from '../terrain/Terrains.tsx';
import { brushTool } from '../tools/brush.ts';
import { stampTool } from '../tools/stamp.ts';
import { layBackground } from '../tracing/background.ts';
import { BackgroundFields } from '../tracing/BackgroundFields.tsx';
import { PictureCanvas } from './PictureCanvas.tsx';
import { TilePalette } from './TilePalette.tsx';
import { choosePictures } from './choose-pictures.ts';
import { paletteState, pickFromSheet, pickLastTiles } from './palette.ts';

/** A picture that is not sliced is shrunk to about this many pixels. */
const WHOLE_SIDE = 160;

/** The tiles of a picture that are in hand, however they came there. */
function usePicked({ fileName }: Picture): Box | null {
  const editor = useEditor();
  const { paintMode, paint, stamp, terrain } = useStore(paintSettings(editor));
  const tiles = useStore(paletteState(editor), (palette) => palette.tiles);
  if (paintMode !== 'paint' || terrain || paint.picture !== fileName) return null;
  return stamp ? tiles : { row: 0, col: 0, ...paint.tile, height: 1, width: 1 };
}

function describe(picture: Picture, picked: Box | null): string {
  if (picture.data === '') return 'Its file is missing. Drop it on the page.';
  const { sheet } = picture;
  if (!sheet) return `${picture.width} × ${picture.height} px`;
  if (!picked) return `Tiles of ${sheet.tileWidth} × ${sheet.tileHeight} px`;
  const place = `row ${picked.row}, col ${picked.col}`;
  const isOne = picked.height * picked.width === 1;
  return isOne
    ? `Tile ${idOfTile(picture, picked)} at ${place}`
    : `${picked.width} × ${picked.height} tiles from ${place}`;
}

export function PictureDetails({ picture }: { readonly picture: Picture }) {
  const editor = useEditor();
  const { fileName, sheet } = picture;
  const { rows, cols } = sheetSize(picture);
  const picked = usePicked(picture);
  const tool = useStore(editor.tools, (state) => state.tool);
  const underlay = useEditorState((it) => currentLevel(it).underlay);
  const isLarge = Math.max(picture.width, picture.height) > WHOLE_SIDE;

  function takeUp(next: Tool): void {
    if (!picked || !paintSettings(editor).getState().stamp) pickLastTiles(editor);
    setTool(editor, next);
  }
  const replace = () =>
    choosePictures(editor, (code, [file]) => code.replacePicture(editor, fileName, file!));
  const remove = () =>
    void import('./files.ts')
      .then(({ removePicture }) => removePicture(editor, fileName))
      .catch((error) => report(editor, error));

  const title = (
    <div className="row picture-title">
      <strong title={fileName}>{fileName}</strong>
      {sheet && (
        <Button kind="quiet" icon={Grid3x3} onClick={() => showDialog(editor, 'slice')}>
          Slice…
        </Button>
      )}
      <IconButton icon={Replace} label="Replace picture…" className="small" onClick={replace} />
      <IconButton icon={Trash2} label="Delete picture" className="small" onClick={remove} />
    </div>
  );
  const inHand = (
    <output className="muted" aria-label="In hand">
      {describe(picture, picked)}
    </output>
  );
  if (underlay?.picture === fileName) {
    return (
      <>
        {title}
        <BackgroundFields underlay={underlay} />
      </>
    );
  }
  return (
    <>
      {title}
      {!sheet && (
        <div className="stack callout picture-uses">
          <div className="row picture-question">
            <span>Is it a sheet of tiles?</span>
            <Button kind="primary" icon={Grid3x3} onClick={() => showDialog(editor, 'slice')}>
              Slice…
            </Button>
          </div>
          {picture.data !== '' && (
            <div className="row picture-question">
              <span>Is it a map?</span>
              <Button onClick={() => layBackground(editor, picture)}>Use as background</Button>
            </div>
          )}
        </div>
      )}
      <div className="row picture-tools">
        <Button
          icon={Brush}
          aria-pressed={picked !== null && tool === brushTool}
          onClick={() => takeUp(brushTool)}
        >
          Paint it
        </Button>
        <Button
          icon={Stamp}
          aria-pressed={picked !== null && tool === stampTool}
          onClick={() => takeUp(stampTool)}
        >
          Place it
        </Button>
        <ReorientButtons />
      </div>
      <Terrains picture={picture} />
      {sheet && rows * cols > 0 ? (
        <TilePalette
          key={`${rows} ${cols}`}
          {...{ picture, sheet, picked }}
          onPick={(tiles) => pickFromSheet(editor, picture, tiles)}
        >
          {inHand}
        </TilePalette>
      ) : (
        <>
          <div className={isLarge ? 'whole-picture large' : 'whole-picture'}>
            <PictureCanvas picture={picture} mostSide={600} />
          </div>
          <div className="row picture-facts">{inHand}</div>
        </>
      )}
    </>
  );
}
