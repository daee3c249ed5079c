import { isDonjonTable } from './dungeons/recognise.ts';
import type { Format } from './format.ts';
import { isJsonObject } from './input/json.ts';
import { isPygridz } from './pygridz/recognise.ts';
import { isStardewSave, mayBeFarmMod } from './stardew/recognise.ts';
import { isSpreadsheet, isTextGrid } from './text/recognise.ts';

const loadTiledReader = async () => (await import('./tiled/read.ts')).readTiled;

/** Every format that is read. A file is read by the first that recognises it. */
export const FORMATS: readonly Format[] = [
  {
    id: 'stardew-mod',
    name: 'Stardew Valley farm mod',
    reading: {
      recognises: mayBeFarmMod,
      load: async () => (await import('./stardew/mod.ts')).readFarmMod,
    },
  },
  {
    id: 'tmx',
    name: 'Tiled TMX',
    reading: { recognises: (source) => source.xmlRoot === 'map', load: loadTiledReader },
  },
  {
    id: 'tmj',
    name: 'Tiled JSON',
    reading: {
      recognises: ({ json }) => json?.type === 'map' || Boolean(json?.layers && json.tilesets),
      load: loadTiledReader,
    },
  },
  {
    id: 'gridwright',
    name: 'Gridwright',
    reading: {
      recognises: (source) => source.json?.format === 'gridwright',
      load: async () => (await import('./native/read.ts')).readNative,
    },
  },
  {
    id: 'pygridz',
    name: 'Pygridz',
    reading: {
      recognises: isPygridz,
      load: async () => (await import('./pygridz/read.ts')).readPygridz,
    },
  },
  {
    id: 'stardew',
    name: 'Stardew Valley save',
    reading: {
      recognises: isStardewSave,
      load: async () => (await import('./stardew/read.ts')).readSave,
    },
  },
  {
    id: 'uvtt',
    name: 'Universal VTT',
    reading: {
      recognises: ({ json }) => isJsonObject(json?.resolution) && 'map_size' in json.resolution,
      load: async () => (await import('./uvtt/read.ts')).readUniversal,
    },
  },
  {
    id: 'watabou',
    name: 'Watabou One Page Dungeon',
    reading: {
      recognises: (source) => source.json?.rects !== undefined,
      load: async () => (await import('./dungeons/watabou.ts')).readWatabou,
    },
  },
  {
    id: 'donjon',
    name: 'donjon JSON',
    reading: {
      recognises: ({ json }) => Boolean(json?.cells && (json.cell_bit ?? json.settings)),
      load: async () => (await import('./dungeons/donjon-json.ts')).readDonjonJson,
    },
  },
  {
    id: 'donjon-tsv',
    name: 'donjon TSV',
    reading: {
      recognises: isDonjonTable,
      loose: true,
      load: async () => (await import('./dungeons/donjon-table.ts')).readDonjonTable,
    },
  },
  {
    id: 'tileset',
    name: 'Tiled tileset',
    reading: {
      recognises: ({ xmlRoot, json }) =>
        xmlRoot === 'tileset' || json?.type === 'tileset' || Boolean(json?.tilewidth && json.image),
      loose: true,
      load: async () => (await import('./tiled/read-tileset-file.ts')).readTilesetFile,
    },
  },
  {
    id: 'text',
    name: 'Text grid',
    reading: {
      recognises: isTextGrid,
      loose: true,
      load: async () => (await import('./text/read-grid.ts')).readTextGrid,
    },
  },
  {
    id: 'csv',
    name: 'CSV',
    reading: {
      recognises: isSpreadsheet,
      loose: true,
      load: async () => (await import('./text/read-spreadsheet.ts')).readSpreadsheet,
    },
  },
];
