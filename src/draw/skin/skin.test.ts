import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { NODE_HOST } from '../../cli/node-host.ts';
import { createDungeon } from '../../dungeon/generate.ts';
import { presetNames } from '../../dungeon/presets.ts';
import { createFarmGame } from '../../farm/maps/maps.ts';
import { difference, pixelsOf, textOf, write } from '../../formats/fixtures/files.ts';
import { twoRooms } from '../../formats/fixtures/games.ts';
import { FLAT_HEX, gridOf, HEX, shapeOf, SQUARE } from '../../grid/grid.ts';
import { edgeCells, edgeKey } from '../../grid/edge.ts';
import { boxRegion, regionCells, regionHas } from '../../grid/region.ts';
import { moved } from '../../grid/vector.ts';
import { edit } from '../../model/draft.ts';
import { createGame } from '../../model/edits/levels.ts';
import { setMarks } from '../../model/edits/marks.ts';
import { deletePicture, updatePicture } from '../../model/edits/pictures.ts';
import { addRoom, deleteRooms } from '../../model/edits/rooms.ts';
import { setSkinPart, setSkinPartOn } from '../../model/edits/skins.ts';
import { addTilex } from '../../model/edits/tilexes.ts';
import { levelBox, levelTilexes } from '../../model/lookup.ts';
import { createDoor } from '../../model/marks.ts';
import { MATERIAL_NAMES } from '../../model/materials.ts';
import { createRandom } from '../../model/random.ts';
import { runThrough } from '../../model/run-line.ts';
import { shapedName } from '../../model/skin.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { loadArt } from '../art.ts';
import { countDifferences } from '../fixtures/showcase.ts';
import { paintLevel } from '../painter.ts';
import { redrawnRects } from '../redraw.ts';
import { Bitmaps } from '../surfaces/bitmaps.ts';
import { canvasSurface } from '../surfaces/canvas.ts';
import { SYMBOL_GROUPS } from '../symbols/symbols.ts';
import { edgesIn } from './contents.ts';
import { itemSprites, thinWallSprites } from './figures.ts';
import { BUILT_IN, skinned, skinWith } from './fixtures/skinned.ts';
import { coverPart, COVERS } from './covers.ts';
import { Ground } from './ground.ts';
import { thinWallLayers, upperLayers } from './layers.ts';
import { runLayers } from './runs.ts';
import { skinOf } from './skin.ts';

const GRIDS = Object.entries({ squares: SQUARE, 'pointy hexes': HEX, 'flat hexes': FLAT_HEX });

const picture = async (game, view = 'master') =>
  pixelsOf((await write(game, 'png', { cell: 16, view }))['map.png']);

/** The labels of a layer's tiles, by "row col". */
function labelsOn(layer, box) {
  const labels = new Map();
  layer.forEach(box, ({ row, col }, { picture: sheet, tile }) => {
    const all = sheet.tileset.terrainSets.flatMap((set) => set.tiles);
    labels.set(`${row} ${col}`, all.find(({ id }) => id === tile.row * 16 + tile.col)?.labels);
  });
  return labels;
}

test.for(presetNames(2))(
  'every wall of a %s is shown, and all that it holds has tiles',
  (preset) => {
    const plan = new FloorPlan(skinned(createDungeon({ generator: 2, preset, seed: 4 })), 0);
    const [skin, box] = [skinOf(plan.game.pictures), levelBox(plan.level)];
    const ground = new Ground(plan, skin, box);
    const thick = labelsOn(upperLayers(ground).at(-1), box);
    const thin = labelsOn(thinWallLayers(ground)[0], box);
    const wrong = regionCells(boxRegion(box)).flatMap(({ row, col }) =>
      [0, 1].flatMap((side) => {
        const cells = [`${row} ${col}`, `${row + side} ${col + 1 - side}`];
        const isFloor =
          plan.roomAt({ row, col }) ?? plan.roomAt({ row: row + side, col: col + 1 - side });
        const hasArm = thin.get(cells[1])?.[side ? 2 : 4] === 1;
        const isShown = hasArm || cells.some((cell) => thick.has(cell));
        return isFloor && isShown !== (plan.edgeAt(row, col, side) === 'wall')
          ? [[row, col, side]]
          : [];
      }),
    );
    expect(thick.size).toBeGreaterThan(50);
    expect(wrong).toEqual([]);

    const lacking = levelTilexes(plan.game, plan.level).filter((tilex) =>
      tilex.item
        ? !itemSprites(plan.grid, skin, tilex)
        : tilex.material && !skin.find(`material:${tilex.material}`),
    );
    expect(lacking.map(({ item, material }) => item?.symbol ?? item?.type ?? material)).toEqual([]);
  },
);

test.for(GRIDS)(
  'after any edit on %s, painting only the changed parts gives the whole picture',
  async ([, grid]) => {
    const random = createRandom('skin');
    const bitmaps = new Bitmaps(await NODE_HOST.graphics());
    let game = skinned(createGame('', { height: 20, width: 20, grid }));
    await Promise.all([bitmaps.load(game.pictures), loadArt(game)]);
    const [screen, fresh] = [0, 1].map(() => createCanvas(160, 160).getContext('2d'));
    function paint(context, plan, rects = [{ x: 0, y: 0, width: 20, height: 20 }]) {
      for (const rect of rects) {
        const [x, y] = [Math.floor(rect.x), Math.floor(rect.y)];
        const seen = { x, y, width: Math.ceil(rect.width) + 1, height: Math.ceil(rect.height) + 1 };
        const part = createCanvas(seen.width * 8, seen.height * 8).getContext('2d');
        part.setTransform(8, 0, 0, 8, -x * 8, -y * 8);
        paintLevel(canvasSurface(part, bitmaps), plan, { scale: 8, seen, grid: false });
        context.clearRect(x * 8, y * 8, seen.width * 8, seen.height * 8);
        context.drawImage(part.canvas, x * 8, y * 8);
      }
    }
    const cell = () => ({ row: random.integer(0, 15), col: random.integer(0, 15) });
    const region = () =>
      boxRegion({ ...cell(), height: random.integer(1, 5), width: random.integer(1, 5) });
    const anyRoom = (draft) => random.pick(draft.levels.records[0].rooms);
    const materials = MATERIAL_NAMES;
    const line = () => [cell(), cell(), cell()].map((it) => gridOf(grid).centre(it));
    const edits = [
      (draft) =>
        addRoom(draft, 0, { floor: region(), wallStyle: random.pick(['square', 'rough']) }),
      (draft) => addRoom(draft, 0, { floor: region(), kind: 'hallway' }),
      (draft) =>
        addTilex(draft, anyRoom(draft), { region: region(), material: random.pick(materials) }),
      (draft) => addTilex(draft, 0, { region: region(), color: '#336699' }),
      (draft) => addTilex(draft, 0, { ...cell(), item: { type: 'symbol', symbol: 'chest' } }),
      (draft) => setMarks(draft, 0, [{ ...cell(), side: 1, kind: 'wall', room: null }]),
      (draft) => {
        const [kind, width] = [random.pick(['river', 'road', 'fence']), random.pick([0.2, 0.2, 3])];
        addTilex(draft, 0, runThrough(draft.levels.records[0], kind, line(), width));
      },
      (draft) => deleteRooms(draft, [anyRoom(draft)].filter(Boolean)),
    ];
    const plan = new FloorPlan(game, 0);
    paint(screen, plan);
    let partly = 0;
    for (let step = 0; step < 24; step++) {
      const before = game;
      plan.update((game = edit(game, random.pick(edits))));
      const rects = redrawnRects(before, plan);
      partly += Number(rects !== null);
      paint(screen, plan, rects ?? undefined);
      paint(fresh, plan);
      const [shown, right] = [screen, fresh].map((it) => it.getImageData(0, 0, 160, 160).data);
      // A hex tile is shrunk by an uneven share, and the canvas rounds that by its place.
      const tolerance = grid === SQUARE ? 2 : 16;
      expect(countDifferences(shown, right, tolerance), `step ${step}`).toBe(0);
    }
    expect(partly).toBeGreaterThan(18);
  },
);

test('players see a secret door as the wall that would be there without it', async () => {
  const secret = skinned(twoRooms(createDoor('door', { secret: true })));
  const walled = edit(secret, (draft) =>
    draft.levels.put({ ...draft.levels.records[0], marks: [] }),
  );
  const gap = async (view) =>
    difference(await picture(secret, view), await picture(walled, view)).most;
  expect(await gap('battle')).toBe(0);
  expect(await gap('master')).toBeGreaterThan(50);
});

test('a handout shows nothing of a room behind a secret door', async () => {
  const hall = { row: 1, col: 1, height: 4, width: 4 };
  const alone = edit(skinned(createGame('', { height: 8, width: 10 })), (draft) => {
    const { id } = addRoom(draft, 0, { floor: boxRegion(hall) });
    addTilex(draft, id, {
      row: 1,
      col: 1,
      item: { type: 'stairs', direction: 'up', entrance: true, link: null },
    });
  });
  const withVault = edit(alone, (draft) => {
    const floor = boxRegion({ row: 2, col: 5, height: 2, width: 3 });
    const { id } = addRoom(draft, 0, { floor, wallStyle: 'rough' });
    addTilex(draft, id, { region: floor, material: 'lava' });
    const door = createDoor('door', { secret: true });
    setMarks(draft, 0, [{ kind: 'door', door, row: 2, col: 4, side: 0, room: id }]);
  });
  expect(
    difference(await picture(withVault, 'handout'), await picture(alone, 'handout')).most,
  ).toBe(0);
});

test('an SVG and a PDF hold the skin’s tiles', async () => {
  const game = skinned(twoRooms());
  const count = async (format, pattern) =>
    textOf(Object.values(await write(game, format))[0]).match(pattern)?.length;
  expect(await count('svg', /<image/g)).toBeGreaterThan(10);
  expect(await count('pdf', /\/Subtype \/Image/g)).toBeGreaterThan(10);
});

test.for(GRIDS)('on %s the built-in skin lacks no material or symbol', ([, grid]) => {
  const skin = skinOf(BUILT_IN, gridOf(grid));
  const symbols = Object.values(SYMBOL_GROUPS).flatMap((group) => Object.keys(group));
  expect(symbols.filter((name) => !skin.find(`symbol:${name}`))).toEqual([]);
  expect(COVERS.filter((_, rank) => !coverPart(skin, { farm: null }, rank))).toEqual([]);
  expect(skin.tiling.isBricks).toBe(false);
});

test('on hexes every wall is a thick one or a drawn thin one', () => {
  const game = skinned(createDungeon({ generator: 2, preset: 'crypt', seed: 4, grid: 'hex' }));
  const plan = new FloorPlan(game, 0);
  const box = levelBox(plan.level);
  const ground = new Ground(plan, skinOf(game.pictures, plan.grid), box);
  const thick = labelsOn(upperLayers(ground).at(-1), box);
  const thin = edgesIn(ground, box).walls.filter((edge) => thinWallSprites(ground, edge));
  const thinKeys = new Set(thin.map(({ row, col, side }) => edgeKey(row, col, side)));
  const wrong = regionCells(boxRegion(box))
    .flatMap((cell) => [0, 1, 2].map((side) => ({ ...cell, side })))
    .filter(({ row, col, side }) => {
      const cells = edgeCells(plan.grid, { row, col, side });
      const isShown =
        thinKeys.has(edgeKey(row, col, side)) ||
        cells.some((it) => thick.has(`${it.row} ${it.col}`));
      return (
        cells.some((it) => plan.roomAt(it)) && isShown !== (plan.edgeAt(row, col, side) === 'wall')
      );
    });
  expect([thick.size > 50, thin.length > 0, wrong]).toEqual([true, true, []]);
});

test.for([
  ['pointy', HEX],
  ['flat', FLAT_HEX],
])('on %s hexes, a corner terrain has grass in the corners that lie in grass', ([, spec]) => {
  const lawn = boxRegion({ row: 2, col: 2, height: 3, width: 2 });
  const pictures = skinWith({
    [shapedName(shapeOf(gridOf(spec)), 'material:grass')]: 'material:grass',
  });
  const game = edit(
    skinned(createGame('', { height: 8, width: 8, grid: spec }), pictures),
    (draft) => addTilex(draft, 0, { material: 'grass', region: lawn }),
  );
  const plan = new FloorPlan(game, 0);
  const [{ grid }, box] = [plan, levelBox(plan.level)];
  const [layer] = upperLayers(new Ground(plan, skinOf(game.pictures, grid), box));
  const labels = labelsOn(layer, box);
  const [across, down] = [grid.stagger.x || grid.pitch.x, grid.stagger.y || grid.pitch.y];
  const corners = [
    [1, across, 0],
    [3, 0, down],
    [5, -across, 0],
    [7, 0, -down],
  ];
  for (const cell of regionCells(boxRegion(box))) {
    const { x, y } = moved(grid.centre(cell), layer.shift, 1);
    for (const [slot, right, lower] of corners) {
      const { row, col } = grid.cellAt({ x: x + right, y: y + lower });
      expect(labels.get(`${cell.row} ${cell.col}`)?.[slot] === 1).toBe(regionHas(lawn, row, col));
    }
  }
});

test('a square floor chosen on hexes is laid as bricks, until a hex floor is chosen', () => {
  const [sheet, , hexes] = BUILT_IN;
  const floorOf = ({ skin }) => ({ ...skin[0], name: 'floor' });
  const chosen = (game, from, tiles) =>
    edit(game, (draft) =>
      setSkinPartOn(draft, from.fileName, floorOf(from), { cells: 'pointy', tiles }),
    );
  const state = ({ pictures }) => {
    const skin = skinOf(pictures, gridOf(HEX));
    return [skin.tiling.isBricks, skin.find('floor').picture.fileName, skin.find('wall')?.name];
  };
  const bricks = chosen(skinned(twoRooms()), sheet, 'square');
  expect(state(bricks)).toEqual([true, 'undercroft.png', 'wall']);
  expect(state(chosen(bricks, hexes, 'pointy'))).toEqual([false, 'pointy-hexes.png', undefined]);
});

/** The labels of the tiles of some runs, each given by its kind and its points. */
function runTiles(grid, ...runs) {
  const game = edit(skinned(createGame('', { height: 8, width: 8, grid })), (draft) => {
    addTilex(draft, 0, {
      material: 'sea',
      region: boxRegion({ row: 0, col: 6, height: 8, width: 2 }),
    });
    for (const [kind, ...points] of runs)
      addTilex(draft, 0, runThrough(draft.levels.records[0], kind, points));
  });
  const plan = new FloorPlan(game, 0);
  const box = levelBox(plan.level);
  const [layer] = runLayers(new Ground(plan, skinOf(game.pictures, plan.grid), box));
  const tiles = Array.from(labelsOn(layer, box), ([cell, labels]) => `${cell}: ${labels.join('')}`);
  return { tiles, shift: layer.shift };
}

test('a river joins its tributary, and ends at the sea', () => {
  const at = (row, col) => gridOf(HEX).centre({ row, col });
  const { tiles } = runTiles(HEX, ['river', at(2, 3), at(2, 7)], ['river', at(3, 4), at(2, 4)]);
  expect(tiles).toEqual(['2 3: 01000000', '2 4: 01100100', '2 5: 01000100', '3 4: 00000010']);
});

test('a fence along the edges of squares stays on them', () => {
  expect(runTiles(SQUARE, ['fence', { x: 1, y: 1 }, { x: 2, y: 1 }, { x: 2, y: 2 }])).toEqual({
    tiles: ['1 1: 00100000', '1 2: 00001010', '2 2: 10000000'],
    shift: { x: -0.5, y: -0.5 },
  });
});

test('a farm’s ground takes the skin’s materials, and its buildings stay', async () => {
  const farm = createFarmGame('standard');
  const parts = { 'material:dirt': 'material:lava', 'material:grass': 'material:grass' };
  const area = { row: 10, col: 60, height: 12, width: 6 };
  const shot = async (game) =>
    pixelsOf((await write(game, 'png', { cell: 8, grid: false, area }))['map.png']);
  const [plain, hot] = [await shot(farm), await shot(skinned(farm, skinWith(parts)))];
  const [red, green] = hot.at(20, 11.5 * 8);
  expect(red - green).toBeGreaterThan(70);
  expect(hot.at(3 * 8, 2.5 * 8)).toEqual(plain.at(3 * 8, 2.5 * 8));
});

test('a part outlives the renaming of its terrain, and falls back to its tile when that is gone', () => {
  const game = skinned(twoRooms(), skinWith({ wall: 'wall' }));
  const { fileName, tileset } = BUILT_IN[0];
  const wallWith = (terrainSets) => {
    const changed = edit(game, (draft) =>
      updatePicture(draft, fileName, { tileset: { ...tileset, terrainSets } }),
    );
    return skinOf(changed.pictures).find('wall');
  };
  expect(wallWith(tileset.terrainSets.map((set) => ({ ...set, name: '' })).toReversed()).kind).toBe(
    'mixed',
  );
  expect(wallWith([]).kind).toBeNull();
});

test('without its picture a skinned Level still shows its floors and walls', async () => {
  const bare = edit(skinned(twoRooms()), (draft) => deletePicture(draft, BUILT_IN[0].fileName));
  const { at } = await picture(bare, 'battle');
  const [rock, floor, wall] = [at(4, 4), at(40, 72), at(80, 72)].map(String);
  expect(new Set([rock, floor, wall]).size).toBe(3);
});

test('a material that the skin has no tiles for still shows, and stops at its room', async () => {
  const dry = skinned(twoRooms(), skinWith({ floor: 'floor', wall: 'wall' }));
  const region = boxRegion({ row: 3, col: 1, height: 2, width: 4 });
  const wet = edit(dry, (draft) =>
    addTilex(draft, new FloorPlan(dry, 0).ownerAt(3, 1), { region, material: 'deep-water' }),
  );
  const [before, after] = [await picture(dry), await picture(wet)];
  const [red, , blue] = after.at(40, 68);
  expect(blue).toBeGreaterThan(red + 40);
  expect(after.at(84, 68)).toEqual(before.at(84, 68));
});

test('a large thing that has to fit one cell takes its small drawing, at full size', () => {
  const game = edit(skinned(twoRooms()), (draft) => {
    const item = { type: 'symbol', symbol: 'shelves', secret: false };
    addTilex(draft, 0, { row: 1, col: 1, height: 1, width: 1, item });
  });
  const [plan, skin] = [new FloorPlan(game, 0), skinOf(game.pictures)];
  const { row, col } = skin.find('symbol:shelves').small;
  const shelves = levelTilexes(game, plan.level).find(({ item }) => item?.symbol === 'shelves');
  expect(itemSprites(plan.grid, skin, shelves)).toMatchObject([{ tile: { row, col }, width: 1 }]);
});

test('a floor that moves to another sheet leaves no hallway floor of the old one', () => {
  const [sheet] = BUILT_IN;
  const floor = sheet.skin.find(({ name }) => name === 'floor');
  const skinAfter = (fileName) =>
    skinOf(
      edit(skinned(twoRooms()), (draft) => {
        draft.pictures = [...draft.pictures, { ...sheet, fileName: 'own.png', skin: [] }];
        setSkinPart(draft, fileName, floor);
      }).pictures,
    );
  expect(skinAfter('own.png').find('floor:hallway')).toBeUndefined();
  expect(skinAfter('own.png').find('wall:rock')).toBeDefined();
  expect(skinAfter(sheet.fileName).find('floor:hallway')).toBeDefined();
});
