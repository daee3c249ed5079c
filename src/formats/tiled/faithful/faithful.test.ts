import { describe, expect, test } from 'vitest';
import { boxRegion } from '../../../grid/region.ts';
import { edit } from '../../../model/draft.ts';
import { putClass } from '../../../model/edits/classes.ts';
import { duplicateRoom, duplicateTilex } from '../../../model/edits/duplicate.ts';
import { setItemFrame } from '../../../model/edits/item-frames.ts';
import { cornersOf, setCorners } from '../../../model/edits/marker-corners.ts';
import { erasePaint, paintCells, paintOf } from '../../../model/edits/paint.ts';
import { addPicture, updatePicture } from '../../../model/edits/pictures.ts';
import { resizeLevel } from '../../../model/edits/resize.ts';
import { addRoom, deleteRooms, reorderRoom, updateRoom } from '../../../model/edits/rooms.ts';
import {
  addTilex,
  deleteTilexes,
  moveTilexToRoom,
  updateTilex,
} from '../../../model/edits/tilexes.ts';
import { itemFrame } from '../../../model/item-frame.ts';
import { getLevel, levelTilexes, roomsOf } from '../../../model/lookup.ts';
import { createRandom } from '../../../model/random.ts';
import { blankTerrain, blankTerrainSet, withDetails } from '../../../model/tileset.ts';
import { exportOf, open, textOf, write } from '../../fixtures/files.ts';
import { testPng } from '../../fixtures/games.ts';
import {
  ENCODINGS,
  layer,
  OBJECTS,
  sheet,
  TILE_MAPS,
  tiledMap,
} from '../../fixtures/tiled-maps.ts';
import { PROJECT } from '../../fixtures/tiled-project.ts';
import { readPicture } from '../../input/picture-file.ts';
import { playersGame } from '../../native/link.ts';
import { nativeText } from '../../native/write.ts';

const [MAP, TILESET] = ['game/maps/town.tmx', 'game/art/land.tsx'];
const town = (await open(PROJECT)).game;
const AS_JSON = await write((await open(OBJECTS)).game, 'tmj');

const faithful = (game) => exportOf(game, getLevel(game, 0).source.format, { faithful: true });
const filesOf = async (game) =>
  Object.fromEntries((await faithful(game)).files.map(({ path, bytes }) => [path, bytes]));
const area = (game, name) => roomsOf(game, getLevel(game, 0)).find((it) => it.name === name).id;
const item = (game, name) => levelTilexes(game, getLevel(game, 0)).find((it) => it.name === name);
const cell = (row, col) => boxRegion({ row, col, height: 1, width: 1 });
const tile = (game, col, picture = game.pictures[0].fileName) =>
  paintOf({ picture, tile: { row: 0, col } });

function nudge(draft, tilex, cells) {
  const frame = itemFrame(draft, tilex);
  setItemFrame(draft, tilex.id, {
    ...frame,
    centre: { ...frame.centre, x: frame.centre.x + cells },
  });
}

/** The lines that an edit takes out of one of the project's files, and those that it puts in. */
async function changedLines(change, path = MAP) {
  const lines = (text) => text.split('\n').map((line) => line.trim());
  const added = lines(textOf((await filesOf(edit(town, change)))[path]));
  const removed = lines(PROJECT[path]).filter((line) => {
    const at = added.indexOf(line);
    if (at >= 0) added.splice(at, 1);
    return at < 0;
  });
  return [...removed.map((line) => `- ${line}`), ...added.map((line) => `+ ${line}`)];
}

/** What a player of the game would get: the self-contained export, without ids or its own order. */
async function meaningOf(game) {
  const map = JSON.parse(textOf((await write(game, 'tmj'))['map.tmj']));
  const near = (value) => (typeof value === 'number' ? Math.round(value * 100) / 100 + 0 : value);
  const plain = (part) =>
    JSON.stringify(part, (key, value) =>
      /^(id|properties|image)$/.test(key) ? undefined : near(value),
    );
  return map.layers.map(({ objects = [], ...rest }) => [
    plain(rest),
    ...objects.map(plain).toSorted(),
  ]);
}

const crlf = { ...PROJECT, [MAP]: `\ufeff${PROJECT[MAP].replaceAll('\n', '\r\n')}` };
const UNEDITED = { project: PROJECT, crlf, objects: OBJECTS, json: AS_JSON, ...TILE_MAPS };

test.for(Object.entries(UNEDITED))('unedited, %s comes back byte for byte', async ([, files]) => {
  const { game } = await open(await write((await open(files)).game, 'gridwright'));
  const { files: copies, lost } = await faithful(game);
  expect(copies.length).toBeGreaterThan(1);
  for (const { path, bytes, original } of copies) {
    expect(Buffer.from(bytes).equals(Buffer.from(files[path]))).toBe(true);
    expect(original.isEdited).toBe(false);
  }
  expect(lost).toEqual([]);
});

describe('an edit changes only its own lines', () => {
  test('a tile', async () => {
    const paint = (draft) => paintCells(draft, area(draft, 'Ground'), cell(1, 1), tile(draft, 4));
    expect(await changedLines(paint)).toEqual(['- 1,0,3,1,', '+ 1,5,3,1,']);
  });

  test('a name, an opacity inside a group, and a property beside the group’s', async () => {
    const lines = await changedLines((draft) => {
      const { id, properties } = draft.rooms.records[area(draft, 'Walls')];
      const more = [...properties, { name: 'a<b', type: 'int', value: 2 }];
      updateRoom(draft, id, { name: 'Stone & lime', opacity: 0.25, properties: more });
    });
    expect(lines).toEqual([
      '- <layer id="3" name="Walls" width="4" height="3" opacity="0.8">',
      '+ <layer id="3" name="Stone &amp; lime" width="4" height="3" opacity="0.5">',
      '+ <properties>',
      '+ <property name="a&lt;b" type="int" value="2"/>',
      '+ </properties>',
    ]);
  });

  test('showing one layer of a hidden group hides the others by themselves', async () => {
    const show = (draft) => updateRoom(draft, area(draft, 'Vault'), { hidden: false });
    expect(await changedLines(show)).toEqual([
      '- <group id="10" name="Secrets" visible="0">',
      '- <layer id="11" name="Traps" width="4" height="3">',
      '+ <group id="10" name="Secrets">',
      '+ <layer id="11" name="Traps" width="4" height="3" visible="0">',
    ]);
  });

  test('moved, copied and deleted objects, whose ids are never used again', async () => {
    const lines = await changedLines((draft) => {
      duplicateTilex(draft, item(draft, 'Start').id);
      nudge(draft, item(draft, 'Chest'), 1);
      const sign = item(draft, 'Sign');
      updateTilex(draft, sign.id, { item: { ...sign.item, text: 'Come in' } });
      deleteTilexes(draft, [item(draft, 'Pond').id]);
    });
    expect(lines.filter((line) => line.startsWith('+'))).toEqual([
      expect.stringContaining(`nextlayerid="12" nextobjectid="21" build='7'>`),
      '+ <object id="3" template="../things/chest.tx" x="28" y="12"/>',
      '+ <text fontfamily="Serif" pixelsize="8" bold="1">Come in</text>',
      '+ <object id="20" name="Start" type="spawn" x="20.3333" y="14">',
      '+ <point/>',
    ]);
    expect(lines).toContain('- <polygon points="0,0 8,-4 6,2"/>');
  });

  test('an edited tileset is rewritten round what we do not understand, and the map is not', async () => {
    const change = (draft) => {
      const { fileName, tileset } = draft.pictures[0];
      const tiles = [{ ...tileset.tiles[0], className: 'magma', properties: [] }];
      updatePicture(draft, fileName, { tileset: { ...tileset, tiles } });
    };
    expect(await changedLines(change)).toEqual([]);
    expect(await changedLines(change, TILESET)).toEqual([
      '- <tile id="2" type="lava" heat="9">',
      '- <properties>',
      '- <property name="hot" type="bool" value="true"/>',
      '- </properties>',
      '+ <tile id="2" type="magma" heat="9">',
    ]);
  });

  test('a polygon’s corner, while its anchor and its turn stay', async () => {
    const pond = item(town, 'Pond');
    const corners = cornersOf(town, pond).toSpliced(0, 1, { x: 0.5, y: 1 });
    expect(await changedLines((draft) => setCorners(draft, pond, corners))).toEqual([
      '- <polygon points="0,0 8,-4 6,2"/>',
      '+ <polygon points="4,0 8,-4 6,2"/>',
    ]);
  });

  test('a class’s default, on the objects of that class', async () => {
    const properties = [{ name: 'team', type: 'int', value: 2 }];
    const change = (draft) => putClass(draft, { name: 'spawn', color: '#00ff00', properties });
    const start = item((await open(await filesOf(edit(town, change)))).game, 'Start');
    expect(start.properties).toEqual(properties);
    expect((await faithful(edit(town, change))).lost.join()).toContain('Classes’ colours');
  });
});

test.for(Object.entries({ tsx: PROJECT, tmj: AS_JSON }))(
  'terrains and the details of tiles reach a %s',
  async ([, files]) => {
    const { game } = await open(files);
    const { fileName, tileset: old } = game.pictures[0];
    const set = {
      ...blankTerrainSet('Shore', 'corner'),
      terrains: [blankTerrain('Lake', '#0000ff')],
      tiles: [{ id: 1, labels: [0, 1, 0, 1, 0, 0, 0, 0] }],
    };
    const details = {
      probability: 0.5,
      frames: [{ id: 3, milliseconds: 90 }],
      properties: [{ name: 'depth', type: 'int', value: 4 }],
    };
    const tileset = { ...withDetails(old, [5, 0], () => details), terrainSets: [set] };
    const changed = edit(game, (draft) => updatePicture(draft, fileName, { tileset }));
    expect((await open(await filesOf(changed))).game.pictures[0].tileset).toEqual(tileset);
  },
);

test('a self-contained export lists what a faithful one would have kept', async () => {
  expect((await faithful(town)).lost).toEqual([]);
  expect((await exportOf(town, 'tmj')).lost).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^Groups became separate layers: .House/),
      expect.stringMatching(/^Parallax is left out: .Sky/),
      'The links to land.tsx, chest.tx, which are copied into the map.',
    ]),
  );
});

test('new and reordered layers keep the groups, and get ids of their own', async () => {
  const game = edit(town, (draft) => {
    reorderRoom(draft, addRoom(draft, 0, { kind: 'area', name: 'Rugs', opacity: 0.5 }).id, 3);
    reorderRoom(draft, area(draft, 'Traps'), 0);
    deleteRooms(draft, [area(draft, 'Empty')]);
  });
  const text = textOf((await filesOf(game))[MAP]);
  const outline = [...text.matchAll(/<\w*(?:layer|group) id="(\d+)" name="(\w+)"|<\/group>/g)];
  expect(outline.map(([, id, name]) => (id ? name + id : ')')).join(' ')).toBe(
    'Traps11 Sky9 Ground1 House4 Walls3 Rugs12 Secrets10 Vault5 ) ) Later6 Things7',
  );
  expect(text).toContain('nextlayerid="13"');
});

test('a new picture becomes a tileset after the others, in a file beside the map', async () => {
  const game = edit(town, (draft) => {
    const picture = readPicture({ path: '', bytes: testPng(16, 8) }, 'ice.png');
    addPicture(draft, { ...picture, sheet: draft.pictures[0].sheet });
    paintCells(draft, area(draft, 'Ground'), cell(1, 1), tile(draft, 1, 'ice.png'));
  });
  const files = await filesOf(game);
  expect(textOf(files[MAP])).toMatch(
    /land.tsx"\/>\n <tileset firstgid="25" name="ice"[^]*1,26,3,1/,
  );
  expect(files['game/maps/ice.png']).toEqual(new Uint8Array(testPng(16, 8)));
});

test.for(Object.keys(ENCODINGS))('a changed layer stays in %s', async (name) => {
  const files = tiledMap(sheet() + layer(undefined, ENCODINGS[name]));
  const game = edit((await open(files)).game, (draft) =>
    paintCells(draft, 0, cell(0, 2), tile(draft, 3)),
  );
  const copy = await filesOf(game);
  expect(textOf(copy['map.tmx'])).toContain(/<data[^>]*>/.exec(ENCODINGS[name])[0]);
  expect(await meaningOf((await open(copy)).game)).toEqual(await meaningOf(game));
});

test('an infinite map keeps its chunks and its coordinates when the level grows', async () => {
  const files = TILE_MAPS['an infinite map'];
  const game = edit((await open(files)).game, (draft) => {
    resizeLevel(draft, 0, { row: -2, col: -3, height: 40, width: 60 });
    paintCells(draft, 0, cell(0, 0), tile(draft, 1));
  });
  const text = textOf((await filesOf(game))['map.tmx']);
  const added = /\s*<chunk x="-36" y="-18" width="4" height="3">\s0,2,0,0,[0,\s]+<\/chunk>/;
  expect(text).toMatch(added);
  expect(text.replace(added, '')).toBe(files['map.tmx']);
});

test('tiles that no tileset has stay where they were', async () => {
  const data = '<data encoding="csv">99,0,0,0,0,0,0,0,0,0,0,268435457</data>';
  const { game } = await open(tiledMap(sheet() + layer(undefined, data)));
  const copy = await filesOf(
    edit(game, (draft) => paintCells(draft, 0, cell(0, 1), tile(draft, 0))),
  );
  expect(textOf(copy['map.tmx'])).toContain(data.replace('99,0', '99,1'));
});

test('what cannot be kept is listed, and what cannot be faithful is refused', async () => {
  const game = edit(town, (draft) =>
    updateTilex(draft, item(draft, 'Chest').id, { properties: [] }),
  );
  expect((await faithful(game)).lost).toEqual([expect.stringContaining('from a template')]);
  await expect(exportOf(town, 'tmj', { faithful: true })).rejects.toThrow('which is TMX');
  await expect(exportOf(playersGame(town), 'tmx', { faithful: true })).rejects.toThrow(
    'did not come from Tiled',
  );
});

test('neither players nor a part of the map get the source', async () => {
  const part = await write(town, 'gridwright', { area: { row: 0, col: 0, height: 1, width: 1 } });
  expect(nativeText(town)).toContain('Ask before');
  expect(nativeText(playersGame(town))).not.toMatch(/Ask before|Vault|Secrets|sourceLayer/);
  expect(textOf(part['map.gridwright'])).not.toContain('Ask before');
});

test('maps that are opened together keep their own tilesets of one picture', async () => {
  const other = {
    'game/maps/village.tmx': PROJECT[MAP].replace('land.tsx', 'other.tsx'),
    'game/art/other.tsx': PROJECT[TILESET].replace('lava', 'mud'),
  };
  const { game } = await open({ ...PROJECT, ...other });
  const { files } = await exportOf(game, 'tmx', { faithful: true, levels: game.levelOrder });
  expect(files.map(({ original }) => original.isEdited)).toEqual(Array(6).fill(false));
});

function randomEdit(draft, random) {
  const below = (count) => Math.floor(random.fraction() * count);
  const pick = (list) => list[below(list.length)];
  const level = getLevel(draft, 0);
  const rooms = roomsOf(draft, level);
  const room = pick(rooms);
  const tiles = pick(rooms.filter(({ name, objectLayer }) => !objectLayer && !/Sky/.test(name)));
  const things = pick(rooms.filter(({ objectLayer }) => objectLayer));
  const thing = pick(levelTilexes(draft, level).filter(({ objectId }) => objectId));
  const place = { row: below(level.height), col: below(level.width), height: 1, width: 1 };
  const zone = { type: 'marker', shape: 'ellipse', className: 'zone', points: [] };
  pick([
    () =>
      tiles &&
      paintCells(draft, tiles.id, boxRegion(place), {
        ...tile(draft, below(6)),
        turn: 90 * below(4),
      }),
    () => tiles && erasePaint(draft, tiles.id, boxRegion(place)),
    () => updateRoom(draft, room.id, { name: `${room.name}"`, hidden: !room.hidden }),
    () => updateRoom(draft, room.id, { opacity: pick([0, 0.2, 1]), tint: pick([null, '#ff8000']) }),
    () => updateRoom(draft, room.id, { offset: { x: below(3), y: below(3) } }),
    () => reorderRoom(draft, room.id, below(rooms.length)),
    () => rooms.length > 2 && deleteRooms(draft, [room.id]),
    () => duplicateRoom(draft, room.id),
    () => addRoom(draft, 0, { kind: 'area', name: 'New' }),
    () => things && addTilex(draft, things.id, { ...place, item: zone }),
    () =>
      thing &&
      updateTilex(draft, thing.id, { turn: 15 * below(24), size: { width: 8, height: 10 } }),
    () => thing && things && moveTilexToRoom(draft, thing.id, things.id),
    () => thing && deleteTilexes(draft, [thing.id]),
    () =>
      resizeLevel(draft, 0, {
        row: -below(3),
        col: -below(3),
        height: level.height + 2,
        width: level.width + 2,
      }),
  ])();
}

test.for(Object.entries({ tmx: PROJECT, tmj: AS_JSON }))(
  'after any edits, the %s opens as the map that was edited',
  async ([, files]) => {
    const start = (await open(files)).game;
    for (let seed = 0; seed < 20; seed++) {
      const random = createRandom(String(seed));
      let game = start;
      for (let step = 0; step < 8; step++) game = edit(game, (draft) => randomEdit(draft, random));
      const again = (await open(await filesOf(game))).game;
      expect(await meaningOf(again), `seed ${seed}`).toEqual(await meaningOf(game));
    }
  },
);
