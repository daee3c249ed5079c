// The built-in sheets would not fit in a link, so a link names them instead.
import crc32 from 'crc-32';
import { pictureSchema, type Game, type Picture } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { builtInSkin } from '../skins/built-in.ts';
import { withoutDefaults } from './defaults.ts';

/** The checksums of each sheet's pixels, and of its terrains and parts. Sent links rely on them. */
const SHEETS = new Map<number, number>([
  [2_797_620_720, 1_854_779_395],
  [2_658_047_650, 3_317_795_701],
  [871_407_646, 3_595_103_106],
  [4_137_423_210, 1_055_577_525],
]);
const PREFIX = 'built-in:';

const pixelSum = ({ data }: Picture) => crc32.bstr(data) >>> 0;

function partsSum({ tileset, skin }: Picture): number {
  const { entries } = pictureSchema;
  const parts = [withoutDefaults(entries.tileset, tileset), withoutDefaults(entries.skin, skin)];
  return crc32.str(JSON.stringify(parts)) >>> 0;
}

/** A sheet whose terrains or parts were changed keeps those, and only its pixels are named. */
function named(picture: Picture): Picture {
  const pixels = pixelSum(picture);
  if (!SHEETS.has(pixels)) return picture;
  if (SHEETS.get(pixels) !== partsSum(picture)) return { ...picture, data: `${PREFIX}${pixels}` };
  const { tileset: _tileset, skin: _skin, ...bare } = picture;
  return { ...bare, data: `${PREFIX}${pixels}:${SHEETS.get(pixels)}` };
}

export function withSheetsNamed(game: Game): Game {
  return { ...game, pictures: game.pictures.map(named) };
}

function restored(picture: Picture, sheets: readonly Picture[]): Picture {
  if (!picture.data.startsWith(PREFIX)) return picture;
  const [pixels, parts] = picture.data.slice(PREFIX.length).split(':').map(Number);
  const sheet = sheets.find((it) => pixelSum(it) === pixels);
  if (!sheet || (parts !== undefined && parts !== partsSum(sheet))) {
    throw new Refusal('It uses built-in tiles that this version lacks. Ask for the file.');
  }
  const { data, tileset, skin } = sheet;
  return { ...picture, data, ...(parts !== undefined && { tileset, skin }) };
}

export async function withSheetsRestored(game: Game): Promise<Game> {
  if (!game.pictures.some(({ data }) => data.startsWith(PREFIX))) return game;
  const sheets = await builtInSkin();
  return { ...game, pictures: game.pictures.map((picture) => restored(picture, sheets)) };
}
