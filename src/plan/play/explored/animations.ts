// A tile that is in sight shows all of its frames in time, so they are no secret. Those of others are.
import { framesOf } from '../../../model/animation.ts';
import { findPicture } from '../../../model/lookup.ts';
import type { Game, Picture, Tilex } from '../../../model/records.ts';
import { artOfTile, idOfTile, membersOf } from '../../../model/terrain/members.ts';
import { blankTileset, withDetails, type Tileset } from '../../../model/tileset.ts';

/** `picture` is the game master's name for it. */
type Tile = Pick<Tilex, 'tile'> & { readonly picture: string };

/**
 * Tilesets that hold the animations of some tiles and nothing else, by the name of each picture that
 * those play. `nameOf` gives the players' name for a picture.
 */
export function publicAnimations(
  game: Game,
  tiles: readonly Tile[],
  nameOf: (picture: string) => string,
): Map<string, Tileset> {
  const tilesets = new Map<string, Tileset>();
  /** Loose pictures are known as one set by its name, so all get that of the first. */
  const setNames = new Map<Picture, string>();
  function tilesetOf({ fileName, tileset }: Picture, first: Picture): Tileset {
    const shown = nameOf(fileName);
    if (!setNames.has(first)) setNames.set(first, shown);
    if (!tilesets.has(fileName))
      tilesets.set(fileName, { ...blankTileset(setNames.get(first)!), tileId: tileset!.tileId });
    return tilesets.get(fileName)!;
  }

  for (const shown of tiles) {
    const picture = findPicture(game, shown.picture);
    const frames = picture ? framesOf(picture, shown) : [];
    if (!picture || frames.length === 0) continue;
    const [members, id] = [membersOf(game.pictures, picture), idOfTile(picture, shown.tile)!];
    const own = tilesetOf(picture, members[0]!);
    if (own.tiles.some((tile) => tile.id === id)) continue;
    tilesets.set(
      picture.fileName,
      withDetails(own, [id], () => ({ frames })),
    );
    for (const art of frames.flatMap((frame) => artOfTile(members, frame.id) ?? []))
      tilesetOf(art.picture, members[0]!);
  }
  return tilesets;
}

/** A skin's tileset may have animations besides. */
export function withAnimations(tileset: Tileset | undefined, animations: Tileset): Tileset {
  if (!tileset) return animations;
  const frames = new Map(animations.tiles.map((tile) => [tile.id, tile.frames]));
  const { name, tileId } = animations;
  return withDetails({ ...tileset, name, tileId }, [...frames.keys()], ({ id }) => ({
    frames: frames.get(id)!,
  }));
}
