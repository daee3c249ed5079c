import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { boxRegion } from '../../../grid/region.ts';
import { artAt } from '../../../model/animation.ts';
import { edit } from '../../../model/draft.ts';
import { createGame } from '../../../model/edits/levels.ts';
import { addRoom } from '../../../model/edits/rooms.ts';
import { addTilex } from '../../../model/edits/tilexes.ts';
import { tileRect } from '../../../model/pictures.ts';
import { pictureSchema } from '../../../model/records.ts';
import { allRecords } from '../../../model/table.ts';
import { shareOf } from '../../../model/terrain/members.ts';
import { blankTileset, withDetails } from '../../../model/tileset.ts';
import { PlayersFeed } from '../feed.ts';
import { levelPlayOf, NEW_PLAY, withLevelPlay } from '../state.ts';

const IDS = [0, 1, 2, 3, 4];
const FRAMING = { rect: { x: 0, y: 0, width: 9, height: 9 }, diagonal: null };

const playing = (tileset, id, frames) =>
  withDetails(tileset, [id], () => ({
    className: 'Secret',
    frames: frames.map((frame) => ({ id: frame, milliseconds: 100 })),
  }));
const picture = (fields) =>
  v.parse(pictureSchema, { mediaType: 'image/png', data: 'AAAA', height: 1, ...fields });

/** Five tiles of one pixel each. */
const KINDS = {
  'a sheet': {
    pictures: (tileset) => {
      const sheet = { tileWidth: 1, tileHeight: 1, margin: 0, spacing: 0 };
      return [picture({ fileName: 'Secret0.png', width: IDS.length, sheet, tileset })];
    },
    tile: (id) => ({ picture: 'Secret0.png', tile: { row: 0, col: id } }),
  },
  'loose pictures': {
    pictures: (tileset) =>
      IDS.map((id) =>
        picture({ fileName: `Secret${id}.png`, width: 1, tileset: shareOf(tileset, id) }),
      ),
    tile: (id) => ({ picture: `Secret${id}.png` }),
  },
};

/** Each pixel's red is 10 more than the id of its tile. */
const pixelsOf = ({ fileName }) => ({
  read: ({ x, width }) =>
    Uint8ClampedArray.from({ length: 4 * width }, (_, at) =>
      at % 4 === 0 ? 10 + Number(fileName[6]) + x + at / 4 : 0,
    ),
});

describe.each(Object.entries(KINDS))('in %s', (_name, { pictures, tile }) => {
  /** Tile 0 is in sight, and tile 3 is not. */
  function sent(unseenFrames) {
    const tileset = playing(playing(blankTileset('Secret'), 0, [1, 2]), 3, unseenFrames);
    const game = edit(createGame(), (draft) => {
      draft.pictures = pictures(tileset);
      const { id } = addRoom(draft, 0, { kind: 'area' });
      addTilex(draft, id, { row: 1, col: 1, ...tile(0) });
      addTilex(draft, id, { row: 1, col: 8, ...tile(3) });
    });
    const explored = boxRegion({ row: 0, col: 0, height: 3, width: 3 });
    const play = withLevelPlay(NEW_PLAY, { ...levelPlayOf(game, NEW_PLAY, 0), explored });
    return new PlayersFeed(pixelsOf).next(game, play, 0, FRAMING);
  }

  test('an explored tile plays its frames for the players', () => {
    const { showing, patches } = sent([4]);
    const [tilex] = allRecords(showing.map.tilexes);
    function redAt(time) {
      const art = artAt(showing.map, tilex, time);
      const patch = patches.find((each) => each.picture === art.picture.fileName);
      return patch.pixels[4 * (tileRect(art.picture, art.tile).x - patch.x)];
    }
    expect([undefined, 50, 150, 250].map(redAt)).toEqual([10, 11, 12, 11]);
  });

  test('nothing is sent of an animation that is out of sight', () => {
    const message = sent([4, 3]);
    expect(message).toEqual(sent([]));
    expect(JSON.stringify(message)).not.toContain('Secret');
    expect(Math.max(...message.patches.flatMap(({ pixels }) => [...pixels]))).toBe(12);
  });
});
