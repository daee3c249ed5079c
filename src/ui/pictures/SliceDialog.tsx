import { useMemo, useState } from 'react';
import { closeDialog } from '../../editor/dialogs.ts';
import { slicePicture } from '../../editor/pictures/files.ts';
import { shownPicture, usePalette } from '../../editor/pictures/palette.ts';
import { useEditor } from '../../editor/store.ts';
import { LIMITS } from '../../model/limits.ts';
import { sheetSize } from '../../model/pictures.ts';
import type { Picture } from '../../model/records.ts';
import { counted } from '../../model/words.ts';
import { Button } from '../controls/Button.tsx';
import { ColorField } from '../controls/ColorField.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { whenValid } from '../controls/when-valid.ts';
import { PictureCanvas } from './PictureCanvas.tsx';
import { SheetLines } from './SheetLines.tsx';
import './pictures.css';

const FIELDS = [
  ['tileWidth', 'Tile width', 1],
  ['tileHeight', 'Tile height', 1],
  ['margin', 'Margin', 0],
  ['spacing', 'Spacing', 0],
] as const;

/** Something to start from: a usual tile size that divides the picture. */
function likelySheet({ width, height }: Picture): NonNullable<Picture['sheet']> {
  const sizes = width <= 256 ? [16, 24, 8] : [32, 16, 48, 24];
  const size = sizes.find((each) => width % each === 0 && height % each === 0) ?? sizes[0]!;
  return { tileWidth: size, tileHeight: size, margin: 0, spacing: 0 };
}

export default function SliceDialog() {
  const pictures = useEditor((state) => state.committed.pictures);
  const fileName = usePalette((palette) => palette.fileName);
  const picture = shownPicture(pictures, fileName);
  return picture && <Slicer picture={picture} />;
}

function Slicer({ picture }: { readonly picture: Picture }) {
  const [sheet, setSheet] = useState(picture.sheet ?? likelySheet(picture));
  const [transparentColor, setTransparent] = useState(picture.transparentColor);
  const cleared = useMemo(() => ({ ...picture, transparentColor }), [picture, transparentColor]);
  const sliced = { ...cleared, sheet };
  const { rows, cols } = sheetSize(sliced);

  function apply(next: Picture['sheet']): void {
    closeDialog();
    slicePicture(picture.fileName, { sheet: next, transparentColor });
  }

  return (
    <Dialog title={`Slice ${picture.fileName}`} size="large">
      <form className="stack" onSubmit={whenValid(() => apply(sheet))}>
        <div className="slicer">
          <div className="slicer-view">
            <div
              className="sheet"
              style={{ width: `min(100%, ${(picture.width / picture.height) * 420}px)` }}
            >
              <PictureCanvas picture={cleared} />
              <SheetLines picture={sliced} />
            </div>
          </div>
          <div className="stack">
            {FIELDS.map(([field, label, min]) => (
              <NumberField
                key={field}
                live
                {...{ label, min }}
                max={LIMITS.pictureSide}
                unit="px"
                value={sheet[field]}
                onChange={(pixels) => setSheet({ ...sheet, [field]: pixels })}
              />
            ))}
            <ColorField
              label="Transparent"
              absent="No colour"
              value={transparentColor}
              onChange={setTransparent}
            />
            <output className={rows * cols > 0 ? 'callout' : 'callout warning'}>
              {rows * cols > 0
                ? `${counted(rows * cols, 'tile')}: ${cols} across and ${rows} down.`
                : `No whole tile fits in ${picture.width} × ${picture.height} px.`}
            </output>
          </div>
        </div>
        <div className="dialog-actions">
          <Button className="at-start" onClick={() => apply(null)}>
            Keep as one picture
          </Button>
          <Button onClick={closeDialog}>Cancel</Button>
          <Button kind="primary" type="submit" disabled={rows * cols === 0}>
            Slice
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
