import { createDungeon } from '../../src/dungeon/generate.ts';
import { boxContains, growBox, sameCell, type Box, type Cell } from '../../src/grid/cell.ts';
import { boxRegion, regionCells, subtract } from '../../src/grid/region.ts';
import { getLevel, levelBox } from '../../src/model/lookup.ts';
import type { FloorPlan } from '../../src/plan/floor-plan.ts';
import { HERO, OGRE } from '../../src/plan/play/fixtures/sessions.ts';
import { playersPlanFollower } from '../../src/plan/play/players-plan.ts';
import { levelPlayOf, NEW_PLAY, withLevelPlay } from '../../src/plan/play/state.ts';
import { movedTo } from '../../src/plan/play/tokens.ts';
import { stepsFrom } from '../../src/plan/play/walking.ts';
import { median, type Bench } from '../support/bench.ts';
import { Players } from '../support/players.ts';
import { ms, openInPage, report, timeGesture, timesOf } from './drawing.ts';

const STEPS = 60;

/** A walk within a box that enters new cells wherever it can, and turns back at dead ends. */
function wander(plan: FloorPlan, start: Cell, box: Box): Cell[] {
  const route = [start];
  const wayBack: Cell[] = [];
  const isNew = (cell: Cell) =>
    boxContains(box, cell.row, cell.col) && !route.some((each) => sameCell(each, cell));
  while (route.length <= STEPS) {
    const at = route.at(-1)!;
    const next = stepsFrom(plan, at).find(isNew);
    if (next) wayBack.push(at);
    route.push(next ?? wayBack.pop() ?? at);
  }
  return route;
}

/** Late in a campaign: every door is open, and all is explored but the part that is in view. */
function lateGame(side: number) {
  const game = createDungeon({ seed: 'bench', rows: side, cols: side });
  const level = getLevel(game, 0);
  const inView = growBox({ row: side / 2, col: side / 2, height: 1, width: 1 }, 10);
  const here = {
    ...levelPlayOf(game, NEW_PLAY, 0),
    explored: subtract(boxRegion(levelBox(level)), boxRegion(growBox(inView, 6))),
    doors: level.marks.map((mark) => ({
      row: mark.row,
      col: mark.col,
      side: mark.side,
      open: true,
    })),
  };
  const plan = playersPlanFollower()(game, here);
  const span = (route: Cell[]) =>
    new Set(route.map(({ row }) => row)).size + new Set(route.map(({ col }) => col)).size;
  const [route] = regionCells(boxRegion(inView))
    .filter((cell) => plan.roomAt(cell))
    .map((cell) => wander(plan, cell, inView))
    .toSorted((a, b) => span(b) - span(a));
  const ogres = [15, 30, 45].map((step) => movedTo({ ...OGRE, id: step }, route[step]));
  const tokens = [movedTo({ ...HERO, light: 8 }, route[0]), ...ogres];
  return { game: { ...game, play: withLevelPlay(NEW_PLAY, { ...here, tokens }) }, route };
}

/** Returns the median frames of both windows, added up. */
async function dragParty(bench: Bench, side: number): Promise<number> {
  const { game, route } = lateGame(side);
  const editor = await openInPage(bench, game);
  const { page } = editor;
  const players = await Players.open(editor);
  await editor.map.focus();
  for (const key of ['0', '1']) await page.keyboard.press(key);
  const points = [];
  for (const { row, col } of route) points.push(await editor.pointOf([row, col]));
  await page.evaluate(`benchFrames.route.push(...${JSON.stringify(points)})`);
  let sum = 0;
  for (const [name, watched] of Object.entries({ 'game master': page, players: players.page })) {
    await players.page.locator('.map[data-work="nothing"]').waitFor({ timeout: 120_000 });
    const { traced, drawImage } = await timeGesture(page, 'follow', watched);
    report(bench, `${side}² dungeon, a token drag: ${name}`, traced, drawImage);
    sum += median(timesOf(traced, 'move'));
    await editor.button('Undo').click();
  }
  await page.context().close();
  return sum;
}

/** The party is dragged a cell in every frame, with sight on and both windows open. */
export default async function play(bench: Bench) {
  const [small, large] = [await dragParty(bench, 64), await dragParty(bench, 256)];
  const detail = `${ms(large)} to ${ms(small)}`;
  bench.ratio('A token drag in both windows: 256² / 64²', large / small, { atMost: 2 }, detail);
}
