import { useEffect, useMemo, useState, type MouseEvent } from 'react';
import { closeDialog } from '../../../editor/dialogs.ts';
import { report } from '../../../editor/notices.ts';
import { LIMITS } from '../../../model/limits.ts';
import { sheetSize, tileRect } from '../../../model/pictures.ts';
import type { Picture } from '../../../model/records.ts';
import { counted } from '../../../model/words.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { ColorField } from '../../../ui/controls/ColorField.tsx';
import { Dialog } from '../../../ui/controls/Dialog.tsx';
import { NumberField } from '../../../ui/controls/NumberField.tsx';
import { whenValid } from '../../../ui/controls/when-valid.ts';
import { useEditor } from '../../../ui/editor-context.ts';
import { bitmaps, createContext } from '../../../ui/stage/browser-bitmaps.ts';
import { PictureCanvas } from './PictureCanvas.tsx';
import { SheetLines } from './SheetLines.tsx';
import { slicePicture } from './files.ts';
import { colorAt, guessSheet, guessTransparentColor, type Sheet } from './guess-sheet.ts';
import { useShownPicture } from './use-shown-picture.ts';
import type { Pixels } from './sheet-lines.ts';
import './pictures.css';

const FIELDS = [
  ['tileWidth', 'Tile width', 1],
  ['tileHeight', 'Tile height', 1],
  ['margin', 'Margin', 0],
  ['spacing', 'Spacing', 0],
] as const;

/** Null until they are decoded. A picture whose file is missing is all clear. */
function usePixels(picture: Picture): Pixels | null {
  const editor = useEditor();
  const [pixels, setPixels] = useState<Pixels | null>(null);
  useEffect(() => {
    const plain = { ...picture, transparentColor: null };
    const read = () => {
      const [width, height] = [Math.max(1, plain.width), Math.max(1, plain.height)];
      const context = createContext(width, height, { willReadFrequently: true });
      const image = bitmaps.get(plain);
      if (image) context.drawImage(image, 0, 0);
      setPixels(context.getImageData(0, 0, width, height));
    };
    bitmaps
      .load([plain])
      .then(read)
      .catch((error) => report(editor, error));
  }, [editor, picture]);
  return pixels;
}

export default function SliceDialog() {
  const picture = useShownPicture();
  return picture && <Decoded picture={picture} />;
}

function Decoded({ picture }: { readonly picture: Picture }) {
  const pixels = usePixels(picture);
  return pixels && <Slicer {...{ picture, pixels }} />;
}

/** What the tiles leave of the picture at its right and bottom, if that is more than a gutter. */
function leftOver(picture: Picture, { margin, spacing }: Sheet): string {
  const { rows, cols } = sheetSize(picture);
  const { x, y, width, height } = tileRect(picture, { row: rows - 1, col: cols - 1 });
  const gutter = Math.max(margin, spacing);
  const [right, bottom] = [picture.width - x - width, picture.height - y - height];
  const parts = [
    right > gutter && `${right} px at the right`,
    bottom > gutter && `${bottom} px at the bottom`,
  ].filter(Boolean);
  return parts.length > 0 ? ` That leaves out ${parts.join(' and ')}.` : '';
}

function Slicer({ picture, pixels }: { readonly picture: Picture; readonly pixels: Pixels }) {
  const editor = useEditor();
  const [sheet, setSheet] = useState(() => picture.sheet ?? guessSheet(pixels));
  const [transparentColor, setTransparent] = useState(
    () => picture.transparentColor ?? (picture.sheet ? null : guessTransparentColor(pixels)),
  );
  const cleared = useMemo(() => ({ ...picture, transparentColor }), [picture, transparentColor]);
  const sliced = { ...cleared, sheet };
  const { rows, cols } = sheetSize(sliced);

  function apply(next: Picture['sheet']): void {
    closeDialog(editor);
    slicePicture(editor, picture.fileName, { sheet: next, transparentColor });
  }

  function pickColor({ currentTarget, clientX, clientY }: MouseEvent): void {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const pixel = (shown: number, count: number) =>
      Math.max(0, Math.min(count - 1, Math.floor((shown * pixels.width) / width)));
    const color = colorAt(
      pixels,
      pixel(clientX - left, pixels.width),
      pixel(clientY - top, pixels.height),
    );
    setTransparent(color === transparentColor ? null : color);
  }

  return (
    <Dialog title={`Slice ${picture.fileName}`} size="large">
      <form className="stack" onSubmit={whenValid(() => apply(sheet))}>
        <div className="slicer">
          <div className="slicer-view">
            <div
              className="sheet"
              role="presentation"
              onClick={pickColor}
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
                onChange={(length) => setSheet({ ...sheet, [field]: length })}
              />
            ))}
            <ColorField
              label="Transparent"
              absent="No colour"
              value={transparentColor}
              onChange={setTransparent}
            />
            <p className="muted">Click a colour in the picture to make it transparent.</p>
            <output className={rows * cols > 0 ? 'callout' : 'callout warning'}>
              {rows * cols > 0
                ? `${counted(rows * cols, 'tile')}: ${cols} across and ${rows} down.${leftOver(sliced, sheet)}`
                : `No whole tile fits in ${picture.width} × ${picture.height} px.`}
            </output>
          </div>
        </div>
        <div className="dialog-actions">
          <Button className="at-start" onClick={() => apply(null)}>
            Keep as one picture
          </Button>
          <Button onClick={() => closeDialog(editor)}>Cancel</Button>
          <Button kind="primary" type="submit" disabled={rows * cols === 0}>
            Slice
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
