import { SQUARE, gridOf } from '../../../src/grid/grid.ts';
import { regionFromCells, regionWhere } from '../../../src/grid/region.ts';
import { lineCells } from '../../../src/grid/shapes.ts';
import { diff } from '../../../src/model/changes.ts';
import { edit } from '../../../src/model/draft.ts';
import { createGame } from '../../../src/model/edits/levels.ts';
import { paintCells, paintOf } from '../../../src/model/edits/paint.ts';
import { addRoom } from '../../../src/model/edits/rooms.ts';
import { addTilex } from '../../../src/model/edits/tilexes.ts';
import { createRandom } from '../../../src/model/random.ts';
import { Connection } from '../../../src/storage/database.ts';
import { writeNewGame, writeRevision } from '../../../src/storage/write.ts';

const SIDE = 1024;
const COLORS = ['#aa3333', '#33aa33', '#3333aa', '#aaaa33'];
const random = createRandom('saving');

/** Eight layers, each with every cell in one of four paints, in runs of about eight cells. */
function fullLayers() {
  return edit(createGame('Layers', { height: SIDE, width: SIDE }), (draft) => {
    for (let layer = 0; layer < 8; layer++) {
      const { id } = addRoom(draft, 0, { kind: 'area' });
      let paint = 0;
      const paints = Uint8Array.from({ length: SIDE * SIDE }, () =>
        random.chance(1 / 6) ? (paint = random.integer(0, 3)) : paint,
      );
      COLORS.forEach((color, index) => {
        const box = { row: 0, col: 0, height: SIDE, width: SIDE };
        const region = regionWhere(box, (row, col) => paints[row * SIDE + col] === index);
        addTilex(draft, id, { color, region });
      });
    }
  });
}

/** The time that each write holds the page's thread. Each stroke crosses 40 rows. */
export async function measure() {
  const database = await new Connection().open();
  const timed = async (times: number[], start: () => ReturnType<typeof writeNewGame>) => {
    const before = performance.now();
    const { head, landed } = start();
    times.push(performance.now() - before);
    await landed;
    return head;
  };

  const game = fullLayers();
  const [saves, wholes]: number[][] = [[], []];
  let head = await timed(wholes, () => writeNewGame(database, game));
  let revisionBytes = 0;
  for (let count = 0; count < 60; count++) {
    const from = { row: random.integer(0, SIDE - 50), col: random.integer(0, SIDE - 50) };
    const cells = lineCells(gridOf(SQUARE), from, { row: from.row + 39, col: from.col + 30 });
    const paint = paintOf({ color: random.pick(COLORS) });
    const next = edit(head.game, (draft) =>
      paintCells(draft, 1 + (count % 8), regionFromCells(cells), paint),
    );
    revisionBytes = JSON.stringify(diff(head.game, next)).length;
    head = await timed(saves, () => writeRevision(database, head, next));
    if (count % 30 === 0) await timed(wholes, () => writeNewGame(database, next));
  }
  return { saves, wholes, revisionBytes, wholeBytes: JSON.stringify(game).length };
}
