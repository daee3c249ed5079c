// Draws the pictures on the first screen's cards, so that a first visit need not paint three maps.
import { createCanvas } from '@napi-rs/canvas';
import { readFileSync, writeFileSync } from 'node:fs';
import { loadFarmArt } from '../src/draw/farm/loader.ts';
import { paintOverlays } from '../src/draw/farm/overlays.ts';
import { paintLevel } from '../src/draw/painter.ts';
import { canvasSurface } from '../src/draw/surfaces/canvas.ts';
import { Survey } from '../src/farm/survey.ts';
import type { Box } from '../src/grid/cell.ts';
import { getLevel, levelBox } from '../src/model/lookup.ts';
import { upgradeGame } from '../src/model/migrations.ts';
import type { Game } from '../src/model/records.ts';
import { FloorPlan } from '../src/plan/floor-plan.ts';
import { starterGame as starterFarm } from '../src/workspaces/farm/starter.ts';

const WIDTH = 800;
const HOUSE_AND_PLAN = { row: 6, col: 40, height: 30, width: 40 };

function readGame(path: string): Game {
  const { game, version } = JSON.parse(readFileSync(path, 'utf8'));
  return upgradeGame(game, version);
}

async function drawCard(name: string, game: Game, area: Box = levelBox(getLevel(game, 0))) {
  await loadFarmArt(game);
  const scale = Math.floor(WIDTH / area.width);
  const canvas = createCanvas(area.width * scale, area.height * scale);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Node's canvas has all that is used.
  const context = canvas.getContext('2d') as unknown as CanvasRenderingContext2D;
  context.setTransform(scale, 0, 0, scale, -area.col * scale, -area.row * scale);
  const view = { surface: canvasSurface(context), area, scale };
  paintLevel(view.surface, new FloorPlan(game, 0), view);
  if (getLevel(game, 0).farm) paintOverlays(view, new Survey(game, 0), ['watered', 'guarded']);
  writeFileSync(`public/${name}-card.webp`, await canvas.encode('webp', 85));
}

await drawCard('paint', readGame('src/workspaces/paint/examples/inn.gridwright'));
await drawCard('dungeon', readGame('src/workspaces/dungeon/temple.gridwright'));
await drawCard('farm', starterFarm(), HOUSE_AND_PLAN);
