import type { Box } from '../../../grid/cell.ts';
import { encloseRects } from '../../../grid/rect.ts';
import { sheetSize, tileRect } from '../../../model/pictures.ts';
import type { Picture } from '../../../model/records.ts';

interface Props {
  readonly picture: Picture;
  readonly picked?: Box | null;
}

export function blockRect(picture: Picture, { row, col, height, width }: Box) {
  const last = { row: row + height - 1, col: col + width - 1 };
  return encloseRects(tileRect(picture, { row, col }), tileRect(picture, last));
}

/** The outlines of a sheet's tiles, to lay over its picture. */
export function SheetLines({ picture, picked }: Props) {
  const { rows, cols } = sheetSize(picture);
  const outline = (block: Box) => {
    const { x, y, width, height } = blockRect(picture, block);
    return `M${x} ${y}h${width}v${height}h${-width}z`;
  };
  const lines = [
    ...Array.from({ length: rows }, (_, row) => outline({ row, col: 0, height: 1, width: cols })),
    ...Array.from({ length: cols }, (_, col) => outline({ row: 0, col, height: rows, width: 1 })),
  ];
  return (
    <svg className="sheet-lines" viewBox={`0 0 ${picture.width} ${picture.height}`} aria-hidden>
      {rows * cols > 0 && <path className="tiles" d={lines.join('')} />}
      {picked && <path className="picked-halo" d={outline(picked)} />}
      {picked && <path className="picked" d={outline(picked)} />}
    </svg>
  );
}
