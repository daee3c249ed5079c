import { HEX } from '../../../grid/grid.ts';
import { regionCells, regionWhere } from '../../../grid/region.ts';
import { edit } from '../../../model/draft.ts';
import { createGame } from '../../../model/edits/levels.ts';
import { paintCells, paintOf } from '../../../model/edits/paint.ts';
import { addRoom, updateRoom } from '../../../model/edits/rooms.ts';
import { addTilexes, type NewTilex } from '../../../model/edits/tilexes.ts';
import type { Game } from '../../../model/records.ts';

const LAND = [
  '~~~~~-..ppppp^^^^^^===^^',
  '~~~~--..pppppn^^^^^^C^^^',
  '~~~~-...ppppnnn^^-^^^^^^',
  '~~~--....pp..nnn-nn^^^^^',
  '~~~-..........n-nnnn^^^n',
  '~~~-s....H.....-..nnn^nn',
  '~~~~-s.......--....nnnnn',
  '~~B~-s......-.....ttt.nn',
  '~~~~~-sC..---....ttttt..',
  '~~~~~-----......ttttttt.',
  '~~~~~-smm.......tttTtttt',
  '~-s-~-mmmm...H...ttttttt',
  '~-s-~~-mmmm.......ttttt.',
  '~~--~~-mmm.........ttt..',
  '~~~~~~~-ss....nn........',
  '~~~~~~~--ss..nnnn...H...',
  '~~~~~~~~~-sss.nn........',
  '~~~~~~~~~~--sss.........',
];

const TERRAINS: Readonly<Record<string, { color: string; symbol?: string }>> = {
  '~': { color: '#5b9bd5' },
  B: { color: '#5b9bd5', symbol: 'boat' },
  '-': { color: '#8fc1e8' },
  s: { color: '#ecd9a0' },
  '.': { color: '#bcd68c' },
  H: { color: '#bcd68c', symbol: 'house' },
  C: { color: '#d9d3c0', symbol: 'castle' },
  t: { color: '#7fae62', symbol: 'tree' },
  T: { color: '#7fae62', symbol: 'tent' },
  p: { color: '#5f9468', symbol: 'pine' },
  m: { color: '#9db88f', symbol: 'marsh' },
  n: { color: '#cdc287', symbol: 'hill' },
  '=': { color: '#b3aca2' },
  '^': { color: '#b3aca2', symbol: 'mountain' },
};

const PLACES = [
  ['Saltgate', 7, 7],
  ['Mill End', 4, 9],
  ['Cold Keep', 0, 20],
  ['Barley Cross', 12, 13],
  ['Far Farm', 16, 20],
  ['The Grey Sound', 15, 3],
] as const;

/** A coast of six-mile hexes, with its terrain, symbols and names in an area each. */
export function overlandGame(): Game {
  const size = { height: LAND.length, width: LAND[0]!.length };
  const level = {
    ...size,
    name: 'The coast',
    grid: HEX,
    look: 'plain',
    distance: 6,
    distanceUnit: 'miles',
  } as const;
  return edit(createGame('The Saltgate coast', level), (draft) => {
    updateRoom(draft, 0, { name: 'Terrain' });
    const features = addRoom(draft, 0, { kind: 'area', name: 'Features' });
    for (const [sign, { color, symbol }] of Object.entries(TERRAINS)) {
      const region = regionWhere(
        { row: 0, col: 0, ...size },
        (row, col) => LAND[row]![col] === sign,
      );
      paintCells(draft, 0, region, paintOf({ color }));
      if (!symbol) continue;
      const item = { type: 'symbol', symbol, secret: false } as const;
      const natural = sign === sign.toLowerCase();
      const symbols = regionCells(region).map(({ row, col }) => ({
        row,
        col,
        item,
        color: natural ? color : null,
      }));
      addTilexes(draft, features.id, symbols);
    }
    const labels = PLACES.map(([text, row, col]): NewTilex => ({
      row,
      col,
      item: { type: 'label', text, size: 0.45, align: 'center', secret: false },
    }));
    addTilexes(draft, addRoom(draft, 0, { kind: 'area', name: 'Names' }).id, labels);
  });
}
