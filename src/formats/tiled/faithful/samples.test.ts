import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeFaithfully } from '../../../cli/faithful-output.ts';
import { readInput } from '../../../cli/input.ts';
import { boxRegion } from '../../../grid/region.ts';
import { edit } from '../../../model/draft.ts';
import { paintCells, paintOf } from '../../../model/edits/paint.ts';
import { getLevel, levelTilexes } from '../../../model/lookup.ts';
import { exportFormat } from '../../export-formats.ts';
import { folderWith, isInstalled, SAMPLES, samplesLike } from '../../fixtures/files.ts';
import { exportedByTiled, PROJECT } from '../../fixtures/tiled-project.ts';

const layersOf = ({ layers = [] }) => layers.flatMap((layer) => [layer, ...layersOf(layer)]);

async function copyOf(path, game) {
  const copy = join(dirname(path), `copy${extname(path)}`);
  await writeFaithfully(copy, game, {}, exportFormat(getLevel(game, 0).source.format));
  return copy;
}

/**
 * Tiled's JSON of a map, and of its copy with one tile changed and that layer's cells put back.
 * An unedited copy has the same bytes, so Tiled need not be asked about it.
 */
async function seenByTiled(path) {
  const { game } = await readInput(path);
  expect(readFileSync(await copyOf(path, game)).equals(readFileSync(path))).toBe(true);
  const paint = levelTilexes(game, getLevel(game, 0)).find(({ item }) => !item);
  if (!paint) return { before: null, after: null };
  const cell = boxRegion({ row: paint.row, col: paint.col, height: 1, width: 1 });
  const turned = paintOf({ ...paint, flipY: !paint.flipY, flipX: !paint.flipX });
  const changed = edit(game, (draft) => paintCells(draft, paint.room, cell, turned));
  const [before, after] = [path, await copyOf(path, changed)].map((it) =>
    JSON.parse(exportedByTiled(it)),
  );
  const [old, layer] = [before, after].map(
    (map) => layersOf(map).filter(({ type }) => type !== 'group')[paint.room],
  );
  const field = layer.chunks ? 'chunks' : 'data';
  expect(layer[field]).not.toEqual(old[field]);
  layer[field] = old[field];
  return { before, after };
}

describe.runIf(isInstalled('tiled'))(
  'Tiled sees a changed tile in its layer, and nothing else',
  () => {
    test('in a project as TMX and as Tiled’s own JSON', async () => {
      const path = join(folderWith(PROJECT), 'game/maps/town.tmx');
      const json = join(dirname(path), 'town.tmj');
      writeFileSync(json, exportedByTiled(path));
      for (const each of [path, json]) {
        const { before, after } = await seenByTiled(each);
        expect(after).toEqual(before);
      }
    });

    const samples = samplesLike(/^tiled\/.*\.tm[xj]$/).filter(
      (name) => !/isometric|staggered"/.test(readFileSync(join(SAMPLES, name), 'utf8')),
    );
    test.for(samples)('in %s', async (name) => {
      const folder = folderWith();
      const [top, collection] = name.split('/');
      cpSync(join(SAMPLES, top, collection), join(folder, top, collection), { recursive: true });
      const { before, after } = await seenByTiled(join(folder, name));
      expect(after).toEqual(before);
    });
  },
);
