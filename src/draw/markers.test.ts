import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { boxRegion } from '../grid/region.ts';
import { BLANK_TILEX } from '../model/blanks.ts';
import { lightness } from '../model/color.ts';
import { edit } from '../model/draft.ts';
import { createGame } from '../model/edits/levels.ts';
import { addRoom } from '../model/edits/rooms.ts';
import { addTilex } from '../model/edits/tilexes.ts';
import { FloorPlan } from '../plan/floor-plan.ts';
import { markerFigure } from './markers.ts';
import { paintLevel } from './painter.ts';
import { canvasSurface } from './surfaces/canvas.ts';

test('paint in a later layer does not cover a marker, and the screen’s tiles leave markers out', () => {
  const cells = { row: 0, col: 0, height: 3, width: 3 };
  const item = { type: 'marker', shape: 'rectangle', className: '', points: [] };
  const game = edit(createGame(), (draft) => {
    const [back, front] = [0, 1].map(() => addRoom(draft, 0, { kind: 'area' }).id);
    addTilex(draft, back, { ...cells, item, color: '#ff0000' });
    addTilex(draft, front, { region: boxRegion(cells), color: '#0000ff' });
  });
  function middle(markers) {
    const context = createCanvas(30, 30).getContext('2d');
    context.scale(10, 10);
    paintLevel(canvasSurface(context), new FloorPlan(game, 0), { scale: 10, area: cells, markers });
    return [...context.getImageData(15, 15, 1, 1).data];
  }
  expect(middle(undefined)).toEqual([255, 0, 0, 255]);
  expect(middle(false)).toEqual([0, 0, 255, 255]);
});

test.for(['#00ffff', '#ffaa00', '#a0a0a4', '#c026d3', '#000040'])(
  'a name in %s stands out from its halo',
  (penColor) => {
    const item = { type: 'marker', shape: 'point', className: '', points: [] };
    const tilex = { ...BLANK_TILEX, name: 'guard', item, penColor };
    const { color, halo } = markerFigure(new FloorPlan(createGame(), 0), tilex).name.style;
    expect(Math.abs(lightness(color) - lightness(halo))).toBeGreaterThan(0.4);
  },
);
