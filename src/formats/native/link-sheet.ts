// The built-in sheet's pixels would fill most of a link, so a link names them instead.
import crc32 from 'crc-32';
import type { Game } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { builtInSkin } from '../skins/built-in.ts';

/** Links that have been sent rely on the sheet of this checksum. */
const CHECKSUM = -1_497_346_576;
const PREFIX = 'built-in:';
const NAME = `${PREFIX}${CHECKSUM >>> 0}`;

export function withSheetNamed(game: Game): Game {
  const pictures = game.pictures.map((picture) =>
    crc32.bstr(picture.data) === CHECKSUM ? { ...picture, data: NAME } : picture,
  );
  return { ...game, pictures };
}

export async function withSheetRestored(game: Game): Promise<Game> {
  const named = game.pictures.filter(({ data }) => data.startsWith(PREFIX));
  if (named.length === 0) return game;
  if (named.some(({ data }) => data !== NAME)) {
    throw new Refusal('It uses built-in tiles that this version lacks. Ask for the file.');
  }
  const { data } = (await builtInSkin())[0]!;
  const pictures = game.pictures.map((it) => (named.includes(it) ? { ...it, data } : it));
  return { ...game, pictures };
}
