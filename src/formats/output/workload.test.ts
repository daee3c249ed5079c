import { expect, test, vi } from 'vitest';
import { regionWhere } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { createGame } from '../../model/edits/levels.ts';
import { addRoom } from '../../model/edits/rooms.ts';
import { levelBox } from '../../model/lookup.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { exportFormat } from '../export-formats.ts';
import { write } from '../fixtures/files.ts';
import { dungeon } from '../fixtures/games.ts';
import { writeGame } from '../write.ts';
import { forecastBytes } from './workload.ts';

/** Floor in stripes, with a wall along every other edge. */
function striped(side: number) {
  const floor = regionWhere({ row: 0, col: 0, height: side, width: side }, (row) => row % 2 === 0);
  return edit(createGame('', { height: side, width: side }), (draft) =>
    addRoom(draft, 0, { floor }),
  );
}

test.for([
  ['tmx', 800, 'more than 600,000 cell edges'],
  ['uvtt', 800, 'more than 600,000 cell edges'],
  ['svg', 770, 'The SVG would be more than the limit of 256 MB'],
  ['foundry', 700, 'has to be exported in parts'],
] as const)(
  '%s of %i cells a side is refused before anything is drawn',
  async ([id, side, message]) => {
    const graphics = vi.fn<() => never>();
    const options = id === 'svg' ? { cell: 70 } : {};
    await expect(writeGame(striped(side), exportFormat(id), options, { graphics })).rejects.toThrow(
      message,
    );
    expect(graphics).not.toHaveBeenCalled();
  },
);

test('the forecast of a drawing’s size is a little under the truth', async () => {
  const game = dungeon({ rows: 60, cols: 60 });
  const plan = new FloorPlan(game, 0);
  const copies = Array.from({ length: 12 }, () => ({
    plan,
    area: levelBox(plan.level),
    scale: 70,
  }));
  const share =
    forecastBytes(copies) / copies.length / (await write(game, 'svg'))['map.svg'].length;
  expect(share).toBeGreaterThan(0.6);
  expect(share).toBeLessThan(1.05);
});
