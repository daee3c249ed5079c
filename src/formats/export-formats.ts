import type { ExportOptions } from './format.ts';
import type { Content } from './output/losses.ts';

export type Use = 'picture' | 'print' | 'tabletop' | 'engine' | 'data';

/** What may be true of a map. `played` is one that people play on, which a farm's plan is not. */
export type Trait = 'played' | 'squares' | 'keyed' | 'secrets' | 'explored' | 'oneShot';

/** A format that is written. Its code is in `writers.ts`. */
export interface ExportFormat {
  /** What `--to` calls it. */
  readonly id: string;
  readonly name: string;
  /** Lower case and without the dot. The first is the one that is written. */
  readonly extensions: readonly string[];
  readonly use: Use;
  readonly description: string;
  /** The Export dialog offers it only for a map with these traits. */
  readonly needs?: readonly Trait[];
  /** Its files always travel as one zip. */
  readonly zipped?: boolean;
  /** A file holds one Level, so several Levels make several files. */
  readonly perLevel?: boolean;
  /** Its writer stores all that it is given, so the game is first cut down to what was chosen. */
  readonly whole?: boolean;
  /** The options that it follows, besides `levels` and `area`. */
  readonly options?: readonly (keyof ExportOptions)[];
  /** Its layouts, if it has more than the usual one. */
  readonly layouts?: readonly ExportOptions['layout'][];
  readonly defaults?: Partial<ExportOptions>;
  /** How the Export dialog shows it: by the map's picture unless stated. */
  readonly preview?: 'text' | 'tabletop' | 'tiles';
  /** Why it cannot write a hex Level, if it cannot. */
  readonly noHexes?: string;
  /** What it has no place for. */
  readonly lacks?: readonly Content[];
  /** What it keeps from the players in a battle map, and so leaves out of a handout. */
  readonly handoutLacks?: readonly Content[];
}

const DRAWN = ['view', 'cell', 'grid'] as const;

const PICTURE = {
  use: 'picture',
  perLevel: true,
  options: [...DRAWN, 'dpi', 'margin', 'transparent'],
  lacks: ['notes', 'properties', 'hidden'],
} as const;

const PICTURE_OR_PAGE = {
  ...PICTURE,
  options: [...PICTURE.options, 'layout', 'paper'],
  layouts: ['key', 'page', 'poster'],
} as const;

const TABLETOP = { use: 'tabletop', preview: 'tabletop', defaults: { view: 'battle' } } as const;

const TILED = {
  use: 'engine',
  perLevel: true,
  preview: 'tiles',
  options: ['faithful'],
  lacks: [
    'look',
    'shapes',
    'materials',
    'lighting',
    'bands',
    'tileSizes',
    'hiddenTiles',
    'classColors',
  ],
} as const;

const CELLS = { use: 'data', preview: 'text', perLevel: true, options: ['view'] } as const;
const CELLS_ALONE = [
  'walls',
  'shapes',
  'doors',
  'items',
  'lighting',
  'bands',
  'names',
  'notes',
  'properties',
  'hexes',
] as const;

export const EXPORT_FORMATS: readonly ExportFormat[] = [
  {
    ...PICTURE_OR_PAGE,
    id: 'png',
    name: 'PNG',
    extensions: ['png'],
    description: 'A sharp picture that opens anywhere.',
  },
  {
    ...PICTURE,
    id: 'jpeg',
    name: 'JPEG',
    extensions: ['jpg', 'jpeg'],
    description: 'A smaller picture, which is never transparent.',
    options: [...DRAWN, 'dpi', 'margin', 'layout'],
    layouts: ['key', 'poster'],
  },
  {
    ...PICTURE_OR_PAGE,
    id: 'svg',
    name: 'SVG',
    extensions: ['svg'],
    description: 'A vector drawing that stays sharp at any size.',
  },
  {
    id: 'pdf',
    name: 'PDF',
    extensions: ['pdf'],
    use: 'print',
    description: 'Pages that are ready to print.',
    options: ['view', 'grid', 'paper', 'layout', 'transparent'],
    layouts: ['key', 'page', 'inch'],
    lacks: ['properties', 'hidden'],
  },
  {
    id: 'markdown',
    name: 'Markdown',
    extensions: ['md', 'markdown'],
    use: 'print',
    description: 'The room key as text, for your own notes.',
    needs: ['keyed'],
    preview: 'text',
    lacks: ['map', 'properties', 'hidden'],
  },
  {
    ...TABLETOP,
    id: 'uvtt',
    name: 'Universal VTT',
    extensions: ['dd2vtt', 'uvtt', 'df2vtt'],
    description: 'The picture with its walls, doors and lights.',
    needs: ['played', 'squares'],
    perLevel: true,
    options: [...DRAWN, 'dark', 'pictureApart'],
    noHexes: 'Universal VTT has no hex grid; export this map as a Foundry scene instead.',
    lacks: ['secretDoors', 'locks', 'bars', 'barriers', 'bands', 'notes', 'properties', 'hidden'],
  },
  {
    ...TABLETOP,
    id: 'foundry',
    name: 'Foundry VTT',
    extensions: ['zip'],
    description: 'A scene for each level, with locks, secret doors and the room key.',
    needs: ['played'],
    zipped: true,
    options: [...DRAWN, 'dark'],
    lacks: ['traps', 'barriers', 'bands', 'properties', 'hidden'],
    handoutLacks: ['secretWalls', 'locks', 'journal'],
  },
  {
    ...TILED,
    id: 'tmx',
    name: 'Tiled TMX',
    extensions: ['tmx'],
    description: 'Tile layers and objects, in the XML of the Tiled editor.',
  },
  {
    ...TILED,
    id: 'tmj',
    name: 'Tiled JSON',
    extensions: ['tmj'],
    description: 'Tile layers and objects, in the JSON that Phaser and other engines load.',
  },
  {
    id: 'gridwright',
    name: 'Gridwright',
    extensions: ['gridwright'],
    use: 'data',
    description: 'The game itself, to share or to back up.',
    whole: true,
  },
  {
    id: 'pygridz',
    name: 'Pygridz',
    extensions: ['zip'],
    use: 'data',
    description: 'The game as four comma-delimited files in a zip.',
    whole: true,
    zipped: true,
  },
  {
    ...CELLS,
    id: 'text',
    name: 'Text grid',
    extensions: ['txt'],
    description: 'Plain text with one sign for each cell.',
    lacks: [...CELLS_ALONE, 'colors', 'pictures', 'hidden'],
  },
  {
    ...CELLS,
    id: 'csv',
    name: 'CSV',
    extensions: ['csv'],
    description: 'A spreadsheet with one value for each cell.',
    lacks: [...CELLS_ALONE, 'materials', 'pictures', 'hidden'],
  },
];

export function exportFormat(id: string): ExportFormat {
  return EXPORT_FORMATS.find((format) => format.id === id)!;
}
