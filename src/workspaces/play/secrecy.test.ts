import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { skinned } from '../../draw/skin/fixtures/skinned.ts';
import { createDungeon } from '../../dungeon/generate.ts';
import { difference, open, pixelsOf, write } from '../../formats/fixtures/files.ts';
import { gameLink, playersGame } from '../../formats/native/link.ts';
import { boxRegion, regionHas } from '../../grid/region.ts';
import { applyChanges } from '../../model/changes.ts';
import { edit } from '../../model/draft.ts';
import { createGame } from '../../model/edits/levels.ts';
import { addTilex } from '../../model/edits/tilexes.ts';
import { setUnderlay } from '../../model/edits/underlays.ts';
import { getLevel, levelBox } from '../../model/lookup.ts';
import { createRandom } from '../../model/random.ts';
import { runThrough } from '../../model/run-line.ts';
import { checkGame } from '../../model/validate.ts';
import { PlayersFeed } from '../../plan/play/feed.ts';
import { OGRE, randomSession } from '../../plan/play/fixtures/sessions.ts';
import { renumbered, twinOf } from '../../plan/play/fixtures/twins.ts';
import { levelPlayOf, NEW_PLAY, withLevelPlay } from '../../plan/play/state.ts';

const FRAMING = { rect: { x: 0, y: 0, width: 30, height: 20 }, diagonal: null, grid: true };
const STEPS = 16;

async function loadExample(name) {
  const file = readFileSync(new URL(`../paint/examples/${name}.gridwright`, import.meta.url));
  return (await open({ 'example.gridwright': file })).game;
}

const generated =
  (preset, more = {}) =>
  (seed) =>
    createDungeon({ generator: 2, preset, seed, levels: 1, ...more });
const MAPS = {
  'a one-shot': generated('one-shot'),
  'a cavern': generated('cavern', { rows: 30, cols: 36 }),
  'a hex dungeon': (seed) => createDungeon({ seed, rows: 24, cols: 30, grid: 'hex' }),
  'a skinned crypt': (seed) => skinned(generated('crypt', { rows: 24, cols: 30 })(seed)),
  'a drawn inn': () => loadExample('inn'),
  'a hex crawl': () => loadExample('overland'),
};

const noPixels = () => null;
const sent = (feed, game, play) =>
  structuredClone(feed.next(game, play, game.levelOrder[0], FRAMING));

/** Other names and numbers for the tokens, one that is hidden, and one that is out of sight. */
function withSecretTokens(play, seen, random) {
  const [here] = play.levels;
  const unseen = { row: random.integer(0, 15), col: random.integer(0, 15) };
  const tokens = [
    { ...OGRE, row: here.tokens[0].row, col: here.tokens[0].col, id: 2, hidden: true },
    ...here.tokens.map((token) => ({ ...token, id: 9 - token.id, name: 'Secret' })).toReversed(),
    ...(regionHas(seen, unseen.row, unseen.col) ? [] : [{ ...OGRE, ...unseen, id: 3 }]),
  ];
  return { ...play, levels: [{ ...here, tokens }] };
}

describe.each(Object.entries(MAPS))('%s', (_name, make) => {
  test.each([4])('sends the same as a twin with other secrets, seed %i', async (seed) => {
    const random = createRandom(seed);
    const game = await make(seed);
    const { plays, everSeen, usedDoors } = randomSession(game, random, STEPS);
    const [own, other] = [new PlayersFeed(noPixels), new PlayersFeed(noPixels)];
    let twin = renumbered(twinOf(game, everSeen, usedDoors, random), random);
    let showing;
    for (const [step, play] of plays.entries()) {
      // The game master goes on editing what is hidden while they play.
      if (step % 9 === 8) twin = twinOf(twin, everSeen, usedDoors, random);
      const message = sent(own, game, play);
      expect(sent(other, twin, withSecretTokens(play, everSeen, random))).toEqual(message);
      if (message?.type === 'start') showing = message.showing;
      if (message?.type === 'change') showing = applyChanges(showing, message.changes);
      checkGame(showing.map);
    }
    expect(showing.explored).toEqual(plays.at(-1)!.levels[0].explored);
    expect(showing.map.tilexes.records.length).toBeGreaterThan(1);

    const svgOf = (each, play) => write({ ...each, play }, 'svg', { view: 'explored', cell: 10 });
    const titled = { ...twin, name: game.name, levels: withTitleOf(game, twin) };
    expect(await svgOf(titled, plays.at(-1))).toEqual(await svgOf(game, plays.at(-1)));
  });
});

/** An export keeps the map's title, which the players' window does not get. */
function withTitleOf(game, { levels }) {
  const records = levels.records.map((level) => {
    const { name, lookSettings = {} } = getLevel(game, level.id);
    return { ...level, name, lookSettings };
  });
  return { ...levels, records };
}

const exploring = (game, box) =>
  withLevelPlay(NEW_PLAY, {
    ...levelPlayOf(game, NEW_PLAY, game.levelOrder[0]),
    explored: boxRegion(box),
  });

test('a river is sent only as far as it has been seen', () => {
  const withRiver = (...beyond) =>
    edit(createGame(), (draft) => {
      const course = [{ x: 1.5, y: 2.5 }, { x: 5.5, y: 3.5 }, ...beyond];
      addTilex(draft, 0, runThrough(getLevel(draft, 0), 'river', course));
    });
  const games = [withRiver({ x: 12.5, y: 3.5 }), withRiver({ x: 19.3, y: 3.5 }, { x: 20, y: 25 })];
  const box = { row: 0, col: 0, height: 6, width: 8 };
  const [one, other] = games.map((game) =>
    sent(new PlayersFeed(noPixels), game, exploring(game, box)),
  );
  expect(other).toEqual(one);
  expect(one.showing.map.tilexes.records).toMatchObject([{ item: { kind: 'river' } }]);
});

test('of a traced picture, only the pixels of explored cells are sent, and are taken back', () => {
  const side = 4;
  const game = edit(createGame('', { height: 10, width: 10 }), (draft) => {
    const size = { width: 10 * side, height: 10 * side };
    draft.pictures = [
      {
        fileName: 'lich.png',
        mediaType: 'image/png',
        data: 'Secret',
        ...size,
        sheet: null,
        transparentColor: null,
        properties: [],
      },
    ];
    const place = { x: 0, y: 0, width: 10, height: 10, opacity: 0.6, hidden: false };
    setUnderlay(draft, 0, { ...place, picture: 'lich.png', shared: 'alone' });
  });
  const white = {
    read: ({ width, height }) => new Uint8ClampedArray(4 * width * height).fill(255),
  };
  const feed = new PlayersFeed(() => white);
  const canvas = new Uint8Array(100 * side * side);
  for (const width of [3, 5, 2]) {
    const box = { row: 2, col: 1, height: 4, width };
    const message = sent(feed, game, exploring(game, box));
    expect(JSON.stringify(message)).not.toMatch(/lich|Secret/);
    for (const patch of message.patches) {
      for (let at = 0; at < patch.width * patch.height; at++) {
        const [x, y] = [patch.x + (at % patch.width), patch.y + Math.floor(at / patch.width)];
        canvas[y * 10 * side + x] = patch.pixels?.[4 * at] ?? 0;
      }
    }
    const isExplored = (at) =>
      regionHas(boxRegion(box), Math.floor(at / 10 / side / side), Math.floor(at / side) % 10);
    expect(canvas).toEqual(canvas.map((_, at) => (isExplored(at) ? 255 : 0)));
  }
});

test('a level that is all explored is drawn as its battle map is', async () => {
  for (const game of [
    MAPS['a one-shot'](3),
    MAPS['a skinned crypt'](3),
    await loadExample('inn'),
  ]) {
    const played = { ...game, play: exploring(game, levelBox(getLevel(game, game.levelOrder[0]))) };
    const [explored, battle] = await Promise.all(
      (['explored', 'battle'] as const).map(async (view) =>
        pixelsOf(Object.values(await write(played, 'png', { view, cell: 10 }))[0]),
      ),
    );
    expect(difference(explored, battle).mean).toBeLessThan(0.001);
  }
});

test('play leaves no trace in a players’ link or in the players’ other views', async () => {
  const game = MAPS['a one-shot'](1);
  const played = { ...game, play: randomSession(game, createRandom(1), STEPS).plays.at(-1) };
  expect(gameLink(playersGame(played))).toBe(gameLink(playersGame(game)));
  for (const view of ['battle', 'handout'] as const) {
    for (const format of ['svg', 'uvtt', 'foundry']) {
      const options = {
        view,
        cell: format === 'foundry' ? 50 : 8,
        area: { row: 8, col: 8, height: 4, width: 4 },
      };
      expect(await write(played, format, options)).toEqual(await write(game, format, options));
    }
  }
});
