import { describe, expect, test } from 'vitest';
import { createGame } from '../../model/edits/levels.ts';
import { changeLookSettings } from '../../model/edits/looks.ts';
import { setMarks } from '../../model/edits/marks.ts';
import { updateRoom } from '../../model/edits/rooms.ts';
import { addTilexes } from '../../model/edits/tilexes.ts';
import { HEX } from '../../grid/grid.ts';
import { edit } from '../../model/draft.ts';
import { setLevelGrid } from '../../model/edits/resize.ts';
import { getLevel } from '../../model/lookup.ts';
import { createDoor } from '../../model/marks.ts';
import type { Game } from '../../model/records.ts';
import { allRecords } from '../../model/table.ts';
import { exportOf, pixelsOf, textOf, write } from '../fixtures/files.ts';
import { AWKWARD, dungeon, twoRooms } from '../fixtures/games.ts';

type Point = readonly [number, number];
type Segment = readonly [Point, Point];

/** A scene as a tabletop sees it: only what the exported file says, in the picture's pixels. */
interface Scene {
  picture: Awaited<ReturnType<typeof pixelsOf>>;
  cell: number;
  centres: Point[];
  walls: Segment[];
  doors: Segment[];
}

const CELL = 24;
const OPTIONS = { cell: CELL, grid: false };

/** On red rock and without furniture, so that the picture itself says what is floor. */
function bare(game: Game): Game {
  return edit(game, (draft) => {
    for (const level of allRecords(game.levels))
      draft.levels.put({ ...level, color: '#ff0000', look: 'plain' });
    for (const tilex of allRecords(game.tilexes))
      draft.tilexes.put({ ...tilex, hidden: tilex.zOrder > 0 });
  });
}

/** The middles of a Foundry grid's cells, by the formulas of its type. */
function gridCentres(type: number, size: number, width: number, height: number): Point[] {
  const count = Math.ceil((Math.max(width, height) / size) * 1.2);
  const centres = Array.from({ length: count * count }, (_, at): Point => {
    const [line, place] = [Math.floor(at / count), at % count];
    if (type === 1) return [(place + 0.5) * size, (line + 0.5) * size];
    const along = (place + (line % 2 === (type % 2 === 0 ? 1 : 0) ? 0.5 : 0)) * size;
    const across = ((0.75 * line + 0.5) * 2 * size) / Math.sqrt(3);
    return type < 4 ? [along, across] : [across, along];
  });
  return centres.filter(([x, y]) => Math.min(x, y) > 1 && x < width - 1 && y < height - 1);
}

async function universal(game: Game, options = {}) {
  const file = JSON.parse(
    textOf((await write(game, 'uvtt', { ...OPTIONS, ...options }))['map.dd2vtt']),
  );
  const { pixels_per_grid: cell, map_size: size } = file.resolution;
  const pixel = ({ x, y }): Point => [x * cell, y * cell];
  const scene: Scene = {
    picture: await pixelsOf(Buffer.from(file.image, 'base64')),
    cell,
    centres: gridCentres(1, cell, size.x * cell, size.y * cell),
    walls: file.line_of_sight.flatMap((line) =>
      line.slice(1).map((to, at) => [pixel(line[at]), pixel(to)]),
    ),
    doors: file.portals.map(({ bounds }) => bounds.map(pixel)),
  };
  return { file, scene, size: [size.x * cell, size.y * cell] };
}

async function foundry(game: Game, options = {}) {
  const files = await write(game, 'foundry', { ...OPTIONS, ...options });
  const named = (ending: string) => Object.keys(files).find((path) => path.endsWith(ending))!;
  const file = JSON.parse(textOf(files[named('scene.json')]));
  const segments = (areDoors: boolean): Segment[] =>
    file.walls
      .filter(({ door }) => door > 0 === areDoors)
      .map(({ c }) => [c.slice(0, 2), c.slice(2)]);
  const scene: Scene = {
    picture: await pixelsOf(files[file.background.src]),
    cell: file.grid.size,
    centres: gridCentres(file.grid.type, file.grid.size, file.width, file.height),
    walls: segments(false),
    doors: segments(true),
  };
  return {
    file,
    scene,
    size: [file.width, file.height],
    journal: textOf(files[named('journal.json')] ?? ''),
  };
}

const gap = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const middle = ([a, b]: Segment): Point => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

function touches(segments: Segment[], [x, y]: Point): boolean {
  return segments.some(([from, to]) => {
    const [across, down] = [to[0] - from[0], to[1] - from[1]];
    const share = ((x - from[0]) * across + (y - from[1]) * down) / (across ** 2 + down ** 2);
    const along = Math.max(0, Math.min(share, 1));
    return gap([from[0] + along * across, from[1] + along * down], [x, y]) < 1;
  });
}

function faultsOf({ picture, cell, centres, walls, doors }: Scene) {
  const isRock = (at: Point) => picture.at(...at).join() === '255,0,0,255';
  const rock = centres.filter(isRock);
  const edges = centres
    .filter((at) => !isRock(at))
    .flatMap((floor) =>
      rock.filter((other) => gap(floor, other) < cell * 1.1).map((other) => middle([floor, other])),
    );
  return {
    hasEnough: edges.length > 50 && doors.length > 0,
    unwalled: edges.filter((edge) => !touches(walls, edge)),
    walledUp: doors.filter((door) => touches(walls, middle(door))),
    loose: doors.filter(
      (door) =>
        !door.every((end) => touches([...walls, ...doors.filter((other) => other !== door)], end)),
    ),
  };
}

const SOUND = { hasEnough: true, unwalled: [], walledUp: [], loose: [] };

describe('every edge between floor and rock is walled, and every door is in a gap', () => {
  test.for([1, 2, 3])('on squares, with seed %i', async (seed) => {
    for (const read of [universal, foundry]) {
      const { scene, size } = await read(bare(dungeon({ seed })));
      expect([scene.picture.width, scene.picture.height]).toEqual(size);
      expect(faultsOf(scene)).toEqual(SOUND);
    }
  });

  test('in a selection', async () => {
    const { scene, size } = await universal(bare(dungeon()), {
      area: { row: 3, col: 5, height: 18, width: 20 },
    });
    expect(size).toEqual([20 * CELL, 18 * CELL]);
    expect({ ...faultsOf(scene), loose: [] }).toEqual(SOUND);
  });

  test('on generated hexes', async () => {
    expect(faultsOf((await foundry(bare(dungeon({ grid: 'hex' })))).scene)).toEqual(SOUND);
  });

  const flat = { axis: 'cols', cellWidth: HEX.cellHeight, cellHeight: HEX.cellWidth };
  test.for([{ parity: 'even' }, flat, { ...flat, parity: 'even' }])(
    'on hexes with %j',
    async (spec) => {
      const game = edit(dungeon(), (draft) => setLevelGrid(draft, 0, { ...HEX, ...spec }));
      expect(faultsOf((await foundry(bare(game))).scene)).toEqual({ ...SOUND, hasEnough: false });
    },
  );

  test('and the check does notice a missing wall and a shifted door', async () => {
    const { scene } = await universal(bare(dungeon()));
    const faults = faultsOf({ ...scene, walls: scene.walls.slice(3), doors: [scene.walls[9]] });
    expect([faults.unwalled.length > 0, faults.walledUp.length]).toEqual([true, 1]);
  });
});

test('Universal VTT merges walls, and hides a secret door as wall', async () => {
  const { file, scene } = await universal(twoRooms());
  expect(file).toMatchObject({ format: 0.3, lights: [], objects_line_of_sight: [] });
  expect(scene.walls).toHaveLength(6);
  expect(file.portals).toMatchObject([
    { position: { x: 5, y: 2.5 }, closed: true, rotation: Math.PI / 2 },
  ]);

  const secret = twoRooms(createDoor('door', { secret: true }));
  expect((await universal(secret)).scene).toMatchObject({ doors: [], walls: { length: 5 } });
  expect((await exportOf(secret, 'uvtt')).lost.join()).toContain('1 secret door');
  await expect(universal(dungeon({ grid: 'hex' }))).rejects.toThrow('Foundry');
});

test.for([
  [createDoor('door', { locked: true }), { door: 1, ds: 2, sight: 20 }],
  [createDoor('door', { secret: true }), { door: 2, ds: 0, sight: 20 }],
  [createDoor('door', { closed: false }), { door: 1, ds: 1 }],
  [createDoor('portcullis'), { door: 1, ds: 0, sight: 0, move: 20 }],
])('Foundry keeps the state of door %#', async ([door, fields]) => {
  const { file } = await foundry(twoRooms(door));
  expect(file.walls.at(-1)).toMatchObject({ c: [120, 48, 120, 72], ...fields });
});

test('a Foundry scene has pins and a journal, in which users’ text stays text', async () => {
  const game = twoRooms(undefined, ['Hall', AWKWARD], `${AWKWARD} [[/r 1d6]]`);
  const { file, journal } = await foundry(game, { dark: true });
  expect(file).toMatchObject({ padding: 0, grid: { distance: getLevel(game, 0).distance } });
  expect(file.environment).toMatchObject({ darknessLevel: 1, globalLight: { enabled: false } });
  expect(file.notes).toContainEqual(expect.objectContaining({ x: 60, y: 60 }));
  expect(journal).toContain('&lt;script&gt;');
  expect(JSON.stringify(file) + journal).not.toMatch(/<script|\[\[\//);
});

test('a Foundry pin tells players nothing but the code of its journal page', async () => {
  const drawn = await foundry(twoRooms(undefined, ['Dragon lair', 'B0']));
  expect(drawn.file.notes.map(({ text }) => text)).toEqual(['B0', '#2']);
  expect(JSON.stringify(drawn.file)).not.toContain('Dragon');
  expect(JSON.parse(drawn.journal).pages).toMatchObject([
    { name: 'B0' },
    { name: '#2 Dragon lair' },
  ]);

  const stocked = await foundry(dungeon({ rows: 20, cols: 20 }));
  expect(stocked.file.notes[0].text).toBe('A0');
  expect(stocked.journal).toMatch(/"A0: \w/);
});

test('the door of a hidden Room leaves no hole in the wall', async () => {
  const game = edit(twoRooms(), (draft) => {
    setMarks(draft, 0, [{ ...getLevel(draft, 0).marks[0], room: 2 }]);
    updateRoom(draft, 2, { hidden: true });
  });
  const { file } = await foundry(game);
  expect(file.walls).toHaveLength(4);
  expect(file.walls.map(({ c }) => c)).toContainEqual([120, 24, 120, 120]);
});

test('a secret fire gives no light where the picture does not show it', async () => {
  const fires = [false, true].map((secret, at) => ({
    row: 1,
    col: 1 + at,
    item: { type: 'symbol', symbol: 'brazier', secret },
  }));
  const game = edit(twoRooms(), (draft) => addTilexes(draft, 1, fires));
  expect((await foundry(game)).file.lights).toMatchObject([{ x: 36, y: 36 }]);
  expect((await foundry(game, { view: 'master' })).file.lights).toHaveLength(2);
});

test('Universal VTT has 100 pixels per cell, or says which size Foundry has to be told', async () => {
  expect((await universal(twoRooms(), { cell: null })).size).toEqual([1000, 600]);
  expect((await exportOf(twoRooms(), 'uvtt')).advice).toBeUndefined();
  const long = createGame('Road', { height: 1, width: 82 });
  expect((await exportOf(long, 'uvtt')).advice).toContain('grid size to 99 pixels');
});

test('for Roll20 the picture is a file of its own, and the scene is otherwise the same', async () => {
  const { file } = await universal(twoRooms());
  const apart = await write(twoRooms(), 'uvtt', { ...OPTIONS, pictureApart: true });
  expect(JSON.parse(textOf(apart['map.dd2vtt']))).toEqual({ ...file, image: '' });
  expect(Buffer.from(apart['map-picture.png']).toString('base64')).toBe(file.image);
});

test('Foundry’s handout lists what its battle map keeps and it does not', async () => {
  const game = twoRooms(createDoor('door', { secret: true, locked: true }));
  expect((await exportOf(game, 'foundry', OPTIONS)).lost).toEqual([]);
  expect((await exportOf(game, 'foundry', { ...OPTIONS, view: 'handout' })).lost).toEqual([
    '1 secret door, and any floor that lies only behind one.',
    'Locks: 1 door will open freely.',
    'The journal with the room key, and its pins.',
  ]);
});

test('a light keeps its colour and radius, and a scene that starts dark has no painted night', async () => {
  const lamp = {
    row: 1,
    col: 1,
    item: { type: 'symbol', symbol: 'chest' },
    light: { color: '#3366ff', radius: 3 },
  };
  const day = edit(twoRooms(), (draft) => addTilexes(draft, 1, [lamp]));
  const night = edit(day, (draft) => changeLookSettings(draft, 0, { night: true }));
  expect((await foundry(night)).file.lights).toMatchObject([
    { config: { color: '#3366ff', dim: 15 } },
  ]);
  const [lit, baked, dark] = await Promise.all([
    universal(day),
    universal(night),
    universal(night, { dark: true }),
  ]);
  expect(dark.file.lights).toMatchObject([{ color: 'ff3366ff', range: 3 }]);
  expect([baked, dark].map(({ file }) => file.image === lit.file.image)).toEqual([false, true]);
});
