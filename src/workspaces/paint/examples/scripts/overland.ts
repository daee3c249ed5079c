import type { Cell } from '../../../../grid/cell.ts';
import { gridOf, HEX } from '../../../../grid/grid.ts';
import type { Game } from '../../../../model/records.ts';
import type { RunKind } from '../../../../model/runs.ts';
import { labelTool } from '../../build/items.ts';
import { noteTool } from '../../materials/note-tool.ts';
import { Hand } from './hand.ts';

const TERRAINS = [
  ['e', 'sea'],
  ['p', 'plains'],
  ['f', 'forest'],
  ['n', 'hills'],
  ['m', 'mountains'],
  ['s', 'swamp'],
  ['d', 'desert'],
] as const;

const LAND = [
  'eeeeeeffffnnnmmmmmnnnndd',
  'eeeefffffffnmmmmmnmmnndd',
  'eeeeepfffffpnnmmnnmmmndd',
  'eeppeeppffppnnnnnnmmnddd',
  'eenpeepppppppnnppnnmmddd',
  'eeeeeppppppppppppnmmnddd',
  'eeeeeepppppppppppnnmnndd',
  'eeeeeeepppppppfffpnnnddd',
  'eeeeeeepppppppfffffpnndd',
  'eeeeeppppppppffffffppnpd',
  'eeeepppsspppppfffffffppp',
  'eeeeeesssspppppfffffpppp',
  'eeffeeessssppppppffppppn',
  'efmpeeesssppnnppppppppnn',
  'eeppeeeessppnnnppppffpnn',
  'eeeeeeeeeppppnpppeppfffn',
  'eeeeeeeeeeepppeeeeepffff',
  'eeeeeeeeeeeeeeeeeeeepfff',
];

/** Each way is the hexes that it passes, by their numbers: column, then row. */
const WAYS: readonly (readonly [RunKind, string])[] = [
  ['river', '1703 1604 1605 1506 1407 1308 1208 1109 1009 0909 0809 0709 0608'],
  ['river', '0902 1003 1004 1105 1106 1207 1208'],
  ['river', '1908 1909 1810 1811 1812 1913 1814 1815 1816 1817'],
  ['river', '1314 1213 1113 1013 0913 0814 0714'],
  [
    'road',
    '0808 0908 1008 1109 1110 1211 1312 1413 1513 1613 1713 1814 1914 2013 2113 2212 2312 2412 2512',
  ],
  ['road', '0808 0907 0906 1006 1107 1206 1306 1405 1505 1604 1704 1803 1802'],
  ['trail', '1312 1213 1114 1115 1116 1216 1317'],
  ['trail', '1513 1512 1611 1610'],
  ['trail', '2212 2211 2210 2309 2208 2307 2206 2305'],
];

const PLACES = [
  [
    '0808',
    'town',
    'Saltgate',
    'A walled port. The harbour master buys any map of the fens, and asks no questions.',
  ],
  [
    '1206',
    'house',
    'Mill End',
    'The wheel has turned backwards since the thaw. The miller pays well to have it stopped.',
  ],
  [
    '1802',
    'castle',
    'Cold Keep',
    'Twelve soldiers hold the pass. They have had no pay and no orders for three winters.',
  ],
  [
    '1312',
    'town',
    'Barley Cross',
    'An inn and a market. Drovers warn that the east road is watched from the trees.',
  ],
  [
    '1610',
    'ruins',
    'Old Abbey',
    'Thirty outlaws and a stolen bell. Their captain would trade it for a pardon.',
  ],
  [
    '2113',
    'house',
    'Far Farm',
    'The last well before the sands. Guides can be hired here for a silver piece a day.',
  ],
  [
    '1317',
    'tower',
    'Gull Light',
    'The lamp is lit every night, though nobody has been seen to land here in years.',
  ],
  [
    '2305',
    'shrine',
    'Last Water',
    'Salt traders rest here by day. A stair leads down from the bottom of the spring.',
  ],
  [
    '0314',
    'volcano',
    'Cinder Isle',
    'It smokes before every storm. The fishers leave it the first of each catch.',
  ],
] as const;

const SIGHTS = [
  ['0407', 'ship'],
  ['1618', 'ship'],
  ['0905', 'fields'],
  ['1310', 'fields'],
  ['2214', 'fields'],
  ['1414', 'cave'],
] as const;

const NAMES = [
  ['0309', 'The Grey\nSound', 0.7],
  ['0804', 'Pinemark', 0.55],
  ['0912', 'Eel Fens', 0.5],
  ['2303', 'The Glare', 0.55],
  ['1402', 'The Teeth', 0.55],
] as const;

function hex(number: string): Cell {
  return { col: Number(number.slice(0, 2)) - 1, row: Number(number.slice(2)) - 1 };
}

const cellOf = (number: string) => `${hex(number).col},${hex(number).row}`;

function label(hand: Hand, number: string, text: string, textSize: number, drop = 0): void {
  hand.use(labelTool, cellOf(number), { textSize });
  hand.describeItem({ text, display: true }, { penColor: '#f6efd6', offset: { x: 0, y: drop } });
}

/** A coast of six-mile hexes, with its terrain, its ways and its places in an area each. */
export function drawOverland(): Game {
  const hand = new Hand('The Saltgate coast', {
    height: LAND.length,
    width: LAND[0]!.length,
    name: 'The coast',
    grid: HEX,
    look: 'painted',
    color: '#efe3c4',
    lookSettings: { title: true, compass: true, scaleBar: true, cellNumbers: true },
    distance: 6,
    distanceUnit: 'miles',
  });
  hand.describeRoom({ name: 'Terrain' });
  for (const [sign, material] of TERRAINS) {
    LAND.forEach((line, row) => {
      for (const { index, 0: stretch } of line.matchAll(new RegExp(`${sign}+`, 'g')))
        hand.paint(material, Array.from(stretch, (_, step) => `${index + step},${row}`).join(' '));
    });
  }
  hand.addArea('Rivers and roads');
  for (const [kind, way] of WAYS)
    hand.run(
      kind,
      way.split(' ').map((number) => gridOf(HEX).centre(hex(number))),
    );
  hand.addArea('Places');
  for (const [number, symbol, title, text] of PLACES) {
    hand.span(symbol, cellOf(number));
    hand.use(noteTool, cellOf(number));
    hand.describeItem({ title, text });
  }
  for (const [number, symbol] of SIGHTS) hand.span(symbol, cellOf(number));
  hand.addArea('Names');
  for (const [number, , title] of PLACES) label(hand, number, title, 0.36, 20);
  for (const [number, text, size] of NAMES) label(hand, number, text, size);
  return hand.game;
}
