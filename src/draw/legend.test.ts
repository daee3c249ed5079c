import { expect, test } from 'vitest';
import { createDungeon } from '../dungeon/generate.ts';
import { viewOf } from '../plan/views.ts';
import { getLevel } from '../model/lookup.ts';
import { legendOf, paintLegendSymbol } from './legend.ts';
import { LOOK_TABLE } from './looks/looks.ts';

const game = createDungeon({ seed: 1, rows: 120, cols: 120, levels: 2, lockedDoors: 60 });
const entries = (view) => legendOf(viewOf(game, view), getLevel(viewOf(game, view), 0));
const labels = (view) => entries(view).map((entry) => entry.label);

test('the legend explains what a view shows, and no more', () => {
  const secrets = ['Secret door', 'Locked door', 'Key', 'Trap', 'Monster'];
  const open = ['Archway', 'Door', 'Open door', 'Portcullis', 'Stairs up', 'Stairs down', 'Barrel'];
  expect(labels('master')).toEqual(expect.arrayContaining([...open, ...secrets]));
  expect(labels('battle').filter((label) => [...open, ...secrets].includes(label))).toEqual(open);
});

test('no two entries are drawn alike', () => {
  const drawings = entries('master').map((entry) => {
    const marks = [];
    const sink = new Proxy(
      {},
      {
        get:
          (_, name) =>
          (...numbers) =>
            marks.push([name, numbers]),
      },
    );
    const draw = (path, style) => marks.push(style) && path.trace(sink);
    paintLegendSymbol(
      { fill: draw, stroke: draw, group: (_, inner) => inner() },
      LOOK_TABLE.ink,
      entry,
      { x: 0, y: 0 },
    );
    return JSON.stringify(marks);
  });
  expect(new Set(drawings).size).toBe(drawings.length);
});
