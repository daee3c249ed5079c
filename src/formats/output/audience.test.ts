import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NODE_HOST } from '../../cli/node-host.ts';
import { boxRegion } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { createGame } from '../../model/edits/levels.ts';
import { changeLookSettings } from '../../model/edits/looks.ts';
import { setMarks } from '../../model/edits/marks.ts';
import { addRoom } from '../../model/edits/rooms.ts';
import { addTilexes } from '../../model/edits/tilexes.ts';
import { createDoor } from '../../model/marks.ts';
import { WALL_STYLES, type Game } from '../../model/records.ts';
import { difference, exportOf, pixelsOf, textOf, write } from '../fixtures/files.ts';
import { EXPORT_FORMATS, exportFormat } from '../export-formats.ts';
import { previewOf } from '../preview.ts';
import { settleOptions } from '../write.ts';

const hasViews = ({ options }) => options?.includes('view');

const word = fc.constantFrom('Lich', 'Gold', 'Pit', '');
const anySecrets = fc.record({
  /** A vault behind the east wall of the east room. With no width there is none. */
  vault: fc.record({
    width: fc.integer({ min: 0, max: 6 }),
    height: fc.integer({ min: 3, max: 8 }),
  }),
  doorRow: fc.integer({ min: 1, max: 3 }),
  hoard: fc.constantFrom('brazier', 'chest', 'table'),
  wallStyle: fc.constantFrom(...WALL_STYLES),
  name: word,
  notes: word,
  locked: fc.boolean(),
  trapped: fc.boolean(),
  trapCol: fc.integer({ min: 1, max: 3 }),
  hiddenWidth: fc.integer({ min: 1, max: 6 }),
});
type Secrets = typeof anySecrets extends fc.Arbitrary<infer T> ? T : never;

/** The same two rooms for the players, whatever the secrets are. */
function gameWith(secrets: Secrets, look = 'ink', style = 'square'): Game {
  const { vault, doorRow, hoard, wallStyle, name, notes, locked, trapped } = secrets;
  const floor = (row, col, height, width) => boxRegion({ row, col, height, width });
  const symbol = (kind: string, secret = false) => ({ type: 'symbol', symbol: kind, secret });
  return edit(createGame('Tomb', { height: 10, width: 16, look, notes }), (draft) => {
    changeLookSettings(draft, 0, { night: look === 'painted' });
    const west = addRoom(draft, 0, { floor: floor(1, 1, 4, 4), name, notes });
    addRoom(draft, 0, { floor: floor(1, 5, 4, 4), name: notes, wallStyle: style });
    const stairs = { type: 'stairs', direction: 'up', entrance: true, link: null };
    addTilexes(draft, west.id, [
      { row: 1, col: 1, item: stairs },
      { row: 4, col: secrets.trapCol, item: symbol('trap') },
      { row: 3, col: secrets.trapCol, item: symbol(hoard, true) },
    ]);
    addRoom(draft, 0, { floor: floor(7, 1, 2, secrets.hiddenWidth), hidden: true });
    const door = createDoor('door', { locked, trapped, notes });
    setMarks(draft, 0, [{ kind: 'door', door, row: 2, col: 4, side: 0, room: null }]);
    if (vault.width === 0) return;
    const { id } = addRoom(draft, 0, { floor: floor(1, 9, vault.height, vault.width), wallStyle });
    addTilexes(draft, id, [{ row: 2, col: 9, item: symbol(hoard) }]);
    const secret = createDoor('door', { secret: true });
    setMarks(draft, 0, [{ kind: 'door', door: secret, row: doorRow, col: 8, side: 0, room: null }]);
  });
}

/** It holds more of the vault than of the open rooms, and not the way in. */
const BY_THE_VAULT = { row: 0, col: 7, height: 10, width: 9 };

/** Each file as text, without the date and the random id of a PDF. */
async function contents(game: Game, id: string, options: object) {
  const files = Object.entries(await write(game, id, { cell: 20, ...options }));
  const stamps = /\/CreationDate \(.*\)|\/ID \[.*\]/g;
  return files
    .map(([path, bytes]) => path + Buffer.from(bytes).toString('latin1').replaceAll(stamps, ''))
    .join();
}

describe.for(EXPORT_FORMATS.filter(hasViews))('$name', ({ id }) => {
  test('gives the same handout for games that differ only in secrets', async () => {
    const anyOptions = fc.record({
      area: fc.constantFrom(BY_THE_VAULT, null),
      layout: fc.constantFrom('key', 'inch'),
    });
    const anyLook = fc.constantFrom('ink', 'painted', 'blue');
    const anyStyle = fc.constantFrom(...WALL_STYLES);
    const inputs = [anySecrets, anySecrets, anyOptions, anyLook, anyStyle] as const;
    const holds = fc.asyncProperty(...inputs, async (one, other, options, look, style) => {
      const handout = (secrets: Secrets) =>
        contents(gameWith(secrets, look, style), id, { ...options, view: 'handout' });
      expect((await handout(one)) === (await handout(other))).toBe(true);
    });
    await fc.assert(holds, { seed: 12, numRuns: 8, endOnFailure: true });
  });

  test('does show a vault in the battle map, and says so', async () => {
    const options = { view: 'battle', area: BY_THE_VAULT, cell: 20 } as const;
    const [without, vaulted] = [vaultOf(0), vaultOf(6)];
    expect((await contents(without, id, options)) === (await contents(vaulted, id, options))).toBe(
      false,
    );
    expect((await exportOf(vaulted, id, options)).givesAwayFloor).toBe(true);
  });
});

function vaultOf(width: number): Game {
  return gameWith({ ...fc.sample(anySecrets, { seed: 1 })[0], vault: { width, height: 8 } });
}

test.for(EXPORT_FORMATS.filter((format) => !hasViews(format)))(
  '$name refuses to be written for players',
  async ({ id }) => {
    await expect(exportOf(vaultOf(6), id, { view: 'handout' })).rejects.toThrow('every secret');
  },
);

function preview(game: Game, id: string, options: object) {
  const format = exportFormat(id);
  return previewOf(game, format, settleOptions(game, format, options), NODE_HOST);
}

test('secret floor is reported only where the export shows some', async () => {
  const shows = async (game: Game, options = {}) =>
    (await preview(game, 'text', options)).showsSecretFloor;
  expect(await shows(vaultOf(6))).toBe(true);
  expect(await shows(vaultOf(6), { view: 'handout' })).toBe(false);
  expect(await shows(vaultOf(6), { area: { row: 0, col: 0, height: 6, width: 9 } })).toBe(false);
  expect(await shows(vaultOf(0))).toBe(false);
});

test.for(['png', 'uvtt', 'foundry'])(
  'the preview of %s is the picture that is written',
  async (id) => {
    const options = { view: 'handout', area: { ...BY_THE_VAULT, width: 5 }, cell: 140 };
    const files = Object.entries(await write(vaultOf(6), id, options));
    const written =
      files.find(([path]) => path.endsWith('.png'))?.[1] ??
      Buffer.from(JSON.parse(textOf(files[0][1])).image, 'base64');
    const { png } = await preview(vaultOf(6), id, options);
    expect(difference(await pixelsOf(png!), await pixelsOf(written)).most).toBe(0);
  },
);
