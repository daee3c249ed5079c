import { Brush, Grid3x3, Replace, Stamp, Trash2, ZoomIn, ZoomOut } from 'lucide-react';
import { useState } from 'react';
import { showDialog } from '../../editor/dialogs.ts';
import { setTool, useTool } from '../../editor/gestures.ts';
import { report } from '../../editor/notices.ts';
import { brushTool } from '../../editor/paint/brush.ts';
import { usePaint } from '../../editor/paint/settings.ts';
import { stampTool } from '../../editor/paint/stamp.ts';
import { pickLastTiles, usePalette } from '../../editor/pictures/palette.ts';
import type { Tool } from '../../editor/tool.ts';
import type { Box } from '../../grid/cell.ts';
import { sheetSize } from '../../model/pictures.ts';
import type { Picture } from '../../model/records.ts';
import { Button, IconButton } from '../controls/Button.tsx';
import { ReorientButtons } from '../selection/ReorientButtons.tsx';
import { choosePictures } from './choose-pictures.ts';
import { PictureCanvas } from './PictureCanvas.tsx';
import { TilePalette } from './TilePalette.tsx';

/** More tiles than this across the panel are too small to tell apart. */
const MAX_TILES_ACROSS = 16;
const MAX_ZOOM = 32;
/** A picture that is not sliced is shrunk to about this many pixels. */
const WHOLE_SIDE = 160;

/** The tiles of a picture that are in hand, however they came there. */
function usePicked({ fileName }: Picture): Box | null {
  const { medium, paint, motif } = usePaint();
  const tiles = usePalette((palette) => palette.tiles);
  if (medium !== 'paint' || paint.picture !== fileName) return null;
  return motif ? tiles : { row: 0, col: 0, ...paint.tile, height: 1, width: 1 };
}

function describe(picture: Picture, picked: Box | null): string {
  if (picture.data === '') return 'Its file is missing. Replace it to see it.';
  const { sheet } = picture;
  if (!sheet) return `${picture.width} × ${picture.height} px`;
  if (!picked) return `Tiles of ${sheet.tileWidth} × ${sheet.tileHeight} px`;
  const place = `row ${picked.row}, col ${picked.col}`;
  const isOne = picked.height * picked.width === 1;
  return isOne ? `Tile at ${place}` : `${picked.width} × ${picked.height} tiles from ${place}`;
}

export function PictureDetails({ picture }: { readonly picture: Picture }) {
  const { fileName, sheet } = picture;
  const { rows, cols } = sheetSize(picture);
  const picked = usePicked(picture);
  const tool = useTool((state) => state.tool);
  const [chosenZoom, setZoom] = useState<number | null>(null);
  const zoom = chosenZoom ?? Math.min(MAX_ZOOM, Math.max(1, cols / MAX_TILES_ACROSS));

  const isLarge = Math.max(picture.width, picture.height) > WHOLE_SIDE;

  function takeUp(next: Tool): void {
    if (!picked || !usePaint.getState().motif) pickLastTiles();
    setTool(next);
  }
  const replace = () => choosePictures((code, [file]) => code.replacePicture(fileName, file!));
  const remove = () =>
    void import('../../editor/pictures/files.ts')
      .then(({ removePicture }) => removePicture(fileName))
      .catch(report);

  return (
    <>
      <div className="row picture-title">
        <strong title={fileName}>{fileName}</strong>
        {sheet && (
          <Button kind="quiet" icon={Grid3x3} onClick={() => showDialog('slice')}>
            Slice…
          </Button>
        )}
        <IconButton icon={Replace} label="Replace picture…" className="small" onClick={replace} />
        <IconButton icon={Trash2} label="Delete picture" className="small" onClick={remove} />
      </div>
      {!sheet && (
        <div className="row callout picture-question">
          <span>Is it a sheet of tiles?</span>
          <Button kind="primary" icon={Grid3x3} onClick={() => showDialog('slice')}>
            Slice…
          </Button>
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
      {sheet && rows * cols > 0 ? (
        <TilePalette key={`${rows} ${cols}`} {...{ picture, sheet, picked, zoom }} />
      ) : (
        <div className={isLarge ? 'whole-picture large' : 'whole-picture'}>
          <PictureCanvas picture={picture} mostSide={600} />
        </div>
      )}
      <div className="row picture-facts">
        <output className="muted" aria-label="In hand">
          {describe(picture, picked)}
        </output>
        {sheet && (
          <>
            <IconButton
              icon={ZoomOut}
              label="Smaller tiles"
              className="small"
              disabled={zoom <= 1}
              onClick={() => setZoom(Math.max(1, zoom / 1.5))}
            />
            <IconButton
              icon={ZoomIn}
              label="Larger tiles"
              className="small"
              disabled={zoom >= MAX_ZOOM}
              onClick={() => setZoom(Math.min(MAX_ZOOM, zoom * 1.5))}
            />
          </>
        )}
      </div>
    </>
  );
}
