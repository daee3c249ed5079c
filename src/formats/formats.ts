import { isDonjonTable } from './dungeons/recognise.ts';
import type { Format } from './format.ts';
import { isPygridz } from './pygridz/recognise.ts';
import { isStardewSave } from './stardew/recognise.ts';
import { isSpreadsheet, isTextGrid } from './text/recognise.ts';

const DRAWN = ['view', 'cell', 'grid'] as const;
const CELLS_ALONE = ['walls', 'doors', 'items', 'names', 'notes', 'properties', 'hexes'] as const;

const loadTiledReader = async () => (await import('./tiled/read.ts')).readTiled;

/** Every format. A file is read by the first that recognises it. */
export const FORMATS: readonly Format[] = [
  {
    id: 'png',
    name: 'PNG',
    extensions: ['png'],
    writing: {
      purpose: 'A picture for Roll20, Owlbear or a post',
      perLevel: true,
      options: [...DRAWN, 'dpi', 'margin', 'transparent'],
      lacks: ['notes', 'properties', 'hidden'],
    },
  },
  {
    id: 'jpeg',
    name: 'JPEG',
    extensions: ['jpg', 'jpeg'],
    writing: {
      purpose: 'A smaller picture, never transparent',
      perLevel: true,
      options: [...DRAWN, 'dpi', 'margin'],
      lacks: ['notes', 'properties', 'hidden'],
    },
  },
  {
    id: 'svg',
    name: 'SVG',
    extensions: ['svg'],
    writing: {
      purpose: 'Vectors, sharp at any size',
      perLevel: true,
      options: [...DRAWN, 'dpi', 'margin', 'transparent'],
      lacks: ['notes', 'properties', 'hidden'],
    },
  },
  {
    id: 'pdf',
    name: 'PDF',
    extensions: ['pdf'],
    writing: {
      purpose: 'Map and room key, or a battle map to print',
      options: ['view', 'grid', 'paper', 'layout', 'transparent'],
      lacks: ['properties', 'hidden'],
    },
  },
  {
    id: 'markdown',
    name: 'Markdown',
    extensions: ['md', 'markdown'],
    writing: {
      purpose: 'The room key, for your notes',
      preview: 'text',
      lacks: ['map', 'properties', 'hidden'],
    },
  },
  {
    id: 'uvtt',
    name: 'Universal VTT',
    extensions: ['dd2vtt', 'uvtt', 'df2vtt'],
    writing: {
      purpose: 'Picture, walls and doors for most tabletops',
      preview: 'tabletop',
      perLevel: true,
      options: [...DRAWN, 'dark', 'pictureApart'],
      defaults: { view: 'battle' },
      noHexes: 'Universal VTT has no hex grid; export this map as a Foundry scene instead.',
      lacks: ['secretDoors', 'locks', 'bars', 'notes', 'properties', 'hidden'],
    },
  },
  {
    id: 'foundry',
    name: 'Foundry VTT',
    extensions: ['zip'],
    writing: {
      purpose: 'A scene per level, with locks and secret doors',
      preview: 'tabletop',
      zipped: true,
      options: [...DRAWN, 'dark'],
      defaults: { view: 'battle' },
      lacks: ['traps', 'properties', 'hidden'],
      handoutLacks: ['secretWalls', 'locks', 'journal'],
    },
  },
  {
    id: 'tmx',
    name: 'Tiled TMX',
    extensions: ['tmx'],
    reading: { recognises: (source) => source.xmlRoot === 'map', load: loadTiledReader },
    writing: {
      purpose: 'Layers and objects for a game engine, as XML',
      perLevel: true,
      preview: 'tiles',
      lacks: ['look', 'tileSizes', 'hiddenTiles'],
    },
  },
  {
    id: 'tmj',
    name: 'Tiled JSON',
    extensions: ['tmj'],
    reading: {
      recognises: ({ json }) => json?.type === 'map' || Boolean(json?.layers && json.tilesets),
      load: loadTiledReader,
    },
    writing: {
      purpose: 'Layers and objects for a game engine, as JSON',
      perLevel: true,
      preview: 'tiles',
      lacks: ['look', 'tileSizes', 'hiddenTiles'],
    },
  },
  {
    id: 'gridwright',
    name: 'Gridwright',
    extensions: ['gridwright'],
    reading: {
      recognises: (source) => source.json?.format === 'gridwright',
      load: async () => (await import('./native/read.ts')).readNative,
    },
    writing: {
      purpose: 'The game itself, to share or back up',
      whole: true,
    },
  },
  {
    id: 'pygridz',
    name: 'Pygridz',
    extensions: ['zip'],
    reading: {
      recognises: isPygridz,
      load: async () => (await import('./pygridz/read.ts')).readPygridz,
    },
    writing: {
      purpose: 'Four comma-delimited files, zipped',
      whole: true,
      zipped: true,
    },
  },
  {
    id: 'stardew',
    name: 'Stardew Valley save',
    extensions: [],
    reading: {
      recognises: isStardewSave,
      load: async () => (await import('./stardew/read.ts')).readSave,
    },
  },
  {
    id: 'watabou',
    name: 'Watabou One Page Dungeon',
    extensions: ['json'],
    reading: {
      recognises: (source) => source.json?.rects !== undefined,
      load: async () => (await import('./dungeons/watabou.ts')).readWatabou,
    },
  },
  {
    id: 'donjon',
    name: 'donjon JSON',
    extensions: ['json'],
    reading: {
      recognises: ({ json }) => Boolean(json?.cells && (json.cell_bit ?? json.settings)),
      load: async () => (await import('./dungeons/donjon-json.ts')).readDonjonJson,
    },
  },
  {
    id: 'donjon-tsv',
    name: 'donjon TSV',
    extensions: ['txt', 'tsv'],
    reading: {
      recognises: isDonjonTable,
      loose: true,
      load: async () => (await import('./dungeons/donjon-table.ts')).readDonjonTable,
    },
  },
  {
    id: 'text',
    name: 'Text grid',
    extensions: ['txt'],
    reading: {
      recognises: isTextGrid,
      loose: true,
      load: async () => (await import('./text/read-grid.ts')).readTextGrid,
    },
    writing: {
      purpose: 'One sign for each cell',
      preview: 'text',
      perLevel: true,
      options: ['view'],
      lacks: [...CELLS_ALONE, 'colors', 'pictures', 'hidden'],
    },
  },
  {
    id: 'csv',
    name: 'CSV',
    extensions: ['csv'],
    reading: {
      recognises: isSpreadsheet,
      loose: true,
      load: async () => (await import('./text/read-spreadsheet.ts')).readSpreadsheet,
    },
    writing: {
      purpose: 'One value for each cell, for spreadsheets',
      preview: 'text',
      perLevel: true,
      options: ['view'],
      lacks: [...CELLS_ALONE, 'pictures', 'hidden'],
    },
  },
];
