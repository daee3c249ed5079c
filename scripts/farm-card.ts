// Draws the first screen's farm card, which would otherwise have to load all of the farm's art:
// `node scripts/run-typescript.js scripts/farm-card.ts`.
import { createCanvas } from '@napi-rs/canvas';
import { writeFileSync } from 'node:fs';
import { loadFarmArt } from '../src/draw/farm/loader.ts';
import { paintOverlays } from '../src/draw/farm/overlays.ts';
import { paintLevel } from '../src/draw/painter.ts';
import { canvasSurface } from '../src/draw/surfaces/canvas.ts';
import { Survey } from '../src/farm/survey.ts';
import { FloorPlan } from '../src/plan/floor-plan.ts';
import { starterGame } from '../src/workspaces/farm/starter.ts';

const SCALE = 20;
/** The house and the plan. */
const AREA = { row: 6, col: 40, height: 30, width: 40 };

const game = starterGame();
await loadFarmArt(game);
const canvas = createCanvas(AREA.width * SCALE, AREA.height * SCALE);
// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Node's canvas has all that is used.
const context = canvas.getContext('2d') as unknown as CanvasRenderingContext2D;
context.setTransform(SCALE, 0, 0, SCALE, -AREA.col * SCALE, -AREA.row * SCALE);
const view = { surface: canvasSurface(context), area: AREA, scale: SCALE };
paintLevel(view.surface, new FloorPlan(game, 0), view);
paintOverlays(view, new Survey(game, 0), ['watered', 'guarded']);
writeFileSync('public/farm-card.webp', await canvas.encode('webp', 85));
