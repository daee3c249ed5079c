import { gzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { BUILT_IN, skinned } from '../../draw/skin/fixtures/skinned.ts';
import { createDungeon } from '../../dungeon/generate.ts';
import { edit } from '../../model/draft.ts';
import { addRoom } from '../../model/edits/rooms.ts';
import { boxRegion } from '../../grid/region.ts';
import { createRandom } from '../../model/random.ts';
import { gameLink, playersGame, readGameLink } from './link.ts';

const crypt = createDungeon({ seed: 'goblin', preset: 'crypt' });
const link = gameLink(crypt);

test.each(['square', 'hex'])('a %s game comes back from its link whole', async (grid) => {
  const game = { ...createDungeon({ seed: 1, grid, levels: 2 }), name: 'Æ & <b>#1</b> 🐉' };
  expect(await readGameLink(`#${gameLink(game)}).`)).toEqual(game);
});

test('a link names the built-in sheets, so a skinned dungeon fits, for players too', async () => {
  const game = skinned(crypt);
  expect(await readGameLink(gameLink(game))).toEqual(game);
  expect((await readGameLink(gameLink(playersGame(game)))).pictures).toEqual(BUILT_IN);
  expect(gameLink(game).length - gameLink(crypt).length).toBeLessThan(500);
  const changed = {
    ...game,
    pictures: game.pictures.map((it) => ({ ...it, skin: it.skin.slice(1) })),
  };
  expect(await readGameLink(gameLink(changed))).toEqual(changed);
  const later = { ...game, pictures: [{ ...BUILT_IN[0], data: 'built-in:1' }] };
  await expect(readGameLink(gameLink(later))).rejects.toThrow('that this version lacks');
});

test('a players’ link is the same whatever secrets the game holds', () => {
  const more = edit(
    crypt,
    (draft) => {
      const floor = boxRegion({ row: 0, col: 0, height: 1, width: 1 });
      addRoom(draft, 0, { name: 'Vault', hidden: true, floor });
      const room = draft.rooms.records.find((each) => each?.key);
      draft.rooms.put({ ...room, notes: 'The butler did it.' });
    },
    'generator',
  );
  expect(gameLink(playersGame(more))).toBe(gameLink(playersGame(crypt)));
  expect(JSON.stringify(playersGame(crypt))).not.toMatch(/goblin|"secret":true/);
});

test('a link that was cut, changed or made by a newer version says so', async () => {
  await expect(readGameLink(link.slice(0, 2000))).rejects.toThrow('cut short');
  await expect(readGameLink(link.replace(/^map=\d+/, 'map=99'))).rejects.toThrow('newer');
  const random = createRandom('damage');
  for (let tries = 0; tries < 20; tries++) {
    const at = random.integer(60, link.length - 3);
    const changed = link.slice(0, at) + (link[at] === 'A' ? 'B' : 'A') + link.slice(at + 1);
    await expect(readGameLink(changed)).rejects.toThrow('characters were changed');
  }
});

test('a link that unpacks past the limit is refused, and a game past it gets none', async () => {
  const data = Buffer.from(gzipSync(new Uint8Array(9 * 2 ** 20))).toString('base64url');
  await expect(readGameLink(`map=2&length=${data.length}&data=${data}`)).rejects.toThrow('8 MB');
  expect(gameLink(createDungeon({ seed: 1, rows: 200, cols: 200 }))).toBeNull();
});
