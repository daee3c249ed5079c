import { expect, test } from 'vitest';
import { setFocus } from '../../../editor/in-view.ts';
import { openGame } from '../../../editor/open-game.ts';
import { describeTileAt } from '../../../editor/tile-under.ts';
import { open } from '../../../formats/fixtures/files.ts';
import { OBJECTS } from '../../../formats/fixtures/tiled-maps.ts';
import { builtInSkin } from '../../../formats/skins/built-in.ts';
import { FLAT_HEX, HEX, SQUARE } from '../../../grid/grid.ts';
import { createGame } from '../../../model/edits/levels.ts';
import { drag, editor, game, tilexes } from '../fixtures/drawing.ts';
import { brushTool } from '../tools/brush.ts';
import { fillTool } from '../tools/fill.ts';
import { stampTool } from '../tools/stamp.ts';
import { pickTiles, shownPicture } from './palette.ts';
import { setUpForTiles } from './tile-work.ts';

const layerNamed = (name) => game().rooms.records.find((room) => room.name === name);
const layersWith = (isWanted) =>
  new Set(
    tilexes()
      .filter(isWanted)
      .map(({ room }) => game().rooms.records[room].name),
  );

async function openMap() {
  openGame(editor, (await open(OBJECTS)).game);
  setUpForTiles(editor);
}

test('a Tiled map opens on its front tile layer, with the brush and a tile in hand', async () => {
  await openMap();
  expect(editor.viewport.getState().roomId).toBe(layerNamed('Ground').id);
  expect(editor.tools.getState().tool).toBe(brushTool);
  expect(describeTileAt(editor, { row: 0, col: 3 })).toBe('Tile 5 of Land');
  drag(brushTool, [0, 3]);
  expect(describeTileAt(editor, { row: 0, col: 3 })).toBe('Tile 0 of Land');
});

test.for(['Things', 'Sky'])('no tool lays paint in the layer %s', async (name) => {
  for (const tool of [brushTool, fillTool, stampTool]) {
    await openMap();
    setFocus(editor, { type: 'room', id: layerNamed(name).id });
    pickTiles(editor, game().pictures[0], { row: 3, col: 0, height: 1, width: 2 });
    drag(tool, [0, 2]);
    const layers = layersWith(({ tile }) => tile?.row === 3);
    expect([tool.id, layers]).toEqual([tool.id, new Set(['Ground'])]);
  }
});

test('a tile that is placed as a thing does go into the active object layer', async () => {
  await openMap();
  setFocus(editor, { type: 'room', id: layerNamed('Things').id });
  pickTiles(editor, game().pictures[0], { row: 3, col: 0, height: 1, width: 1 });
  drag(stampTool, [0, 2]);
  expect(layersWith(({ tile }) => tile?.row === 3)).toEqual(new Set(['Things']));
});

test('the palette starts on the skin’s sheet that fits the Level’s cells', async () => {
  const pictures = await builtInSkin();
  const firstOn = (grid) => {
    openGame(editor, { ...createGame('Map', { grid }), pictures });
    return shownPicture(editor, null).fileName;
  };
  expect([SQUARE, HEX, FLAT_HEX].map(firstOn)).toEqual([
    'undercroft.png',
    'pointy-hexes.png',
    'flat-hexes.png',
  ]);
});
