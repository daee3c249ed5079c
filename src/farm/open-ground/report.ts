import type { Box, Cell } from '../../grid/cell.ts';
import type { OpenLayout } from './layout.ts';

/** Maps are cut into blocks of this many tiles a side, which makes them easy to count. */
export const GUIDE_BLOCK = 3;

/** A box of the map as text, with `#` for a sprinkler and a gap before each guide block. */
export function blockMap(box: Box, sprinklers: readonly Cell[]): string {
  const columnsByRow = Array.from({ length: box.height }, (): number[] => []);
  for (const { row, col } of sprinklers) columnsByRow[row - box.row]?.push(col - box.col);
  const block = new RegExp(`.{1,${GUIDE_BLOCK}}`, 'g');
  const lines = columnsByRow.map((columns, row) => {
    const signs = Array<string>(box.width).fill('.');
    for (const col of columns) signs[col] = '#';
    return `${row % GUIDE_BLOCK === 0 ? '\n' : ''}${signs.join('').replace(block, ' $&')}\n`;
  });
  return `map of sprinklers (${GUIDE_BLOCK} by ${GUIDE_BLOCK} blocks)\n${lines.join('')}\n`;
}

/** The report that `sprinkler-layout` prints. Its form is fixed to the character. */
export function layoutReport({
  sprinklers,
  watered,
  width,
  height,
  perimeter,
}: OpenLayout): string {
  return [
    `${sprinklers.length} sprinklers`,
    `${watered} watered squares`,
    `${width} x ${height} squares, including perimeter wall`,
    `${perimeter} square perimeter`,
    blockMap({ row: 1, col: 1, height: height - 2, width: width - 2 }, sprinklers),
  ].join('\n');
}
