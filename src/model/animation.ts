import { findPicture } from './lookup.ts';
import type { Game, Picture, Tilex } from './records.ts';
import { artOfTile, idOfTile, membersOf, type TileArt } from './terrain/members.ts';
import type { TileDetails } from './tileset.ts';

type Frames = TileDetails['frames'];

/** The tile that shows at a time in milliseconds, and when it gives way. Null if nothing plays. */
export function frameAt(frames: Frames, time: number): { id: number; until: number } | null {
  const loop = frames.reduce((sum, { milliseconds }) => sum + milliseconds, 0);
  if (loop === 0) return null;
  let until = Math.floor(time / loop) * loop;
  const frame = frames.find(({ milliseconds }) => (until += milliseconds) > time) ?? frames[0]!;
  return { id: frame.id, until };
}

export function framesOf(picture: Picture, { tile }: Pick<Tilex, 'tile'>): Frames {
  const id = picture.tileset && idOfTile(picture, tile);
  return picture.tileset?.tiles.find((each) => each.id === id)?.frames ?? [];
}

/** What a Tilex shows at a time. With no time, as in an export, that is its own tile. */
export function artAt(game: Pick<Game, 'pictures'>, tilex: Tilex, time?: number): TileArt | null {
  const picture = tilex.picture === null ? undefined : findPicture(game, tilex.picture);
  if (!picture) return null;
  const frame = time === undefined ? null : frameAt(framesOf(picture, tilex), time);
  const playing = frame && artOfTile(membersOf(game.pictures, picture), frame.id);
  return playing ?? { picture, tile: tilex.tile };
}

/** A Tilex's own tile, and all that it plays. */
export function everyArt(game: Pick<Game, 'pictures'>, tilex: Tilex): TileArt[] {
  const own = artAt(game, tilex);
  if (!own) return [];
  const played = framesOf(own.picture, tilex).flatMap(
    ({ id }) => artOfTile(membersOf(game.pictures, own.picture), id) ?? [],
  );
  return [own, ...played];
}

export function hasAnimations({ pictures }: Game): boolean {
  return pictures.some(({ tileset }) => tileset?.tiles.some(({ frames }) => frames.length > 0));
}
