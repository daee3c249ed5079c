import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createDungeon } from '../../src/dungeon/generate.ts';
import { createDocument } from '../../src/editor/document/document.ts';
import { gridOf, SQUARE } from '../../src/grid/grid.ts';
import { regionFromCells } from '../../src/grid/region.ts';
import { lineCells } from '../../src/grid/shapes.ts';
import { edit } from '../../src/model/draft.ts';
import { paintCells, paintOf } from '../../src/model/edits/paint.ts';
import { createRandom } from '../../src/model/random.ts';
import type { Bench } from '../support/bench.ts';

const MEGABYTE = 1024 * 1024;

function heapBytes(): number {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  return process.memoryUsage().heapUsed;
}

/** Strokes of up to 100 cells, in eight colours, all over a generated 1024 × 1024 dungeon. */
export default function historyMemory(bench: Bench) {
  const random = createRandom('strokes');
  const document = createDocument(createDungeon({ seed: 'bench', rows: 1024, cols: 1024 }));
  const before = heapBytes();
  for (let stroke = 0; stroke < 1000; stroke++) {
    const from = { row: random.integer(0, 1023), col: random.integer(0, 1023) };
    const to = {
      row: from.row + random.integer(-100, 100),
      col: from.col + random.integer(-100, 100),
    };
    const cells = regionFromCells(lineCells(gridOf(SQUARE), from, to));
    const next = edit(document.getState().game, (draft) =>
      paintCells(draft, 0, cells, paintOf({ color: `#00000${stroke % 8}` })),
    );
    document.commit(next, { label: 'Brush', levelId: 0, merge: null });
  }
  const megabytes = (heapBytes() - before) / MEGABYTE;
  const detail = `${megabytes.toFixed(1)} MB, ${document.getState().history.past.length} steps kept`;
  bench.ratio('1,000 strokes of history on 1024² / 100 MB', megabytes / 100, { atMost: 1 }, detail);
}
