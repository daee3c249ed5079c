// A whole game in the part of a URL after `#`, which browsers send to no server.
import { gzipSync } from 'fflate';
import { edit } from '../../model/draft.ts';
import { BLANK_GAME } from '../../model/blanks.ts';
import { FORMAT_VERSION, NewerFormat, upgradeGame } from '../../model/migrations.ts';
import { fromBase64, toBase64 } from '../../model/pictures.ts';
import { gameSchema, type Game } from '../../model/records.ts';
import { messageOf, Refusal } from '../../model/refusal.ts';
import { allRecords } from '../../model/table.ts';
import { viewOf } from '../../plan/views.ts';
import { parseJson } from '../input/json.ts';
import { encodeText } from '../input/text.ts';
import { addLevelsOf } from '../merge.ts';
import { withoutDefaults } from './defaults.ts';
import { withSheetsNamed, withSheetsRestored } from './link-sheet.ts';

/** In characters. Every browser that Gridwright runs in opens an address of this length. */
export const MAX_LINK_LENGTH = 60_000;
const MAX_UNPACKED_MB = 8;
const MAX_UNPACKED = MAX_UNPACKED_MB * 1024 * 1024;
/** No game with more Tilexes than this unpacks within the limit. */
const MAX_TILEXES = MAX_UNPACKED / 40;

/** The fragment that holds a game, or null if the game is too large for one. */
export function gameLink(game: Game): string | null {
  if (allRecords(game.tilexes).length > MAX_TILEXES) return null;
  const bytes = encodeText(JSON.stringify(withoutDefaults(gameSchema, withSheetsNamed(game))));
  if (bytes.length > MAX_UNPACKED) return null;
  const packed = toBase64(gzipSync(bytes, { level: 9, mtime: 0 }));
  // These two are left alone by the programs that find links in text.
  const data = packed.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const fragment = `map=${FORMAT_VERSION}&length=${data.length}&data=${data}`;
  return fragment.length > MAX_LINK_LENGTH ? null : fragment;
}

/**
 * The players' handout as a game of its own. Its records are numbered afresh, and what no Level
 * shows is left out, so that nothing hints at what was removed.
 */
export function playersGame(game: Game): Game {
  const shown = viewOf(game, 'handout');
  const used = new Set(allRecords(shown.tilexes).map(({ picture }) => picture));
  const isSkinned = allRecords(shown.levels).some(({ lookSettings }) => lookSettings?.skinned);
  const pictures = shown.pictures.filter(
    ({ fileName, skin }) => used.has(fileName) || (isSkinned && skin?.length),
  );
  return edit({ ...BLANK_GAME, name: game.name }, (draft) =>
    addLevelsOf(draft, { ...shown, pictures, library: [] }),
  );
}

export async function readGameLink(fragment: string): Promise<Game> {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  const [version, length] = [Number(fields.get('map')), Number(fields.get('length'))];
  const data = fields.get('data') ?? '';
  try {
    if (version > FORMAT_VERSION) throw new NewerFormat(version);
    if (data.length < length || data === '') {
      throw new Refusal('It was cut short on its way. Ask for it again, or for the file.');
    }
    // A full stop or a bracket after the link often comes along.
    const text = await unpack(data.slice(0, length));
    return await withSheetsRestored(upgradeGame(parseJson('The link', text), version));
  } catch (error) {
    const damaged = 'Some of its characters were changed on its way. Ask for it again.';
    const cause = error instanceof Refusal ? messageOf(error) : damaged;
    throw new Refusal(`This link cannot be opened. ${cause}`);
  }
}

function unpack(data: string): Promise<string> {
  const packed = fromBase64(data.replaceAll('-', '+').replaceAll('_', '/'));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(part, next) {
      if ((size += part.length) <= MAX_UNPACKED) next.enqueue(part);
      else next.error();
    },
  });
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream.pipeThrough(limit)).text().catch((error: unknown) => {
    if (size <= MAX_UNPACKED) throw error;
    throw new Refusal(`It unpacks to more than ${MAX_UNPACKED_MB} MB, the most that a link holds.`);
  });
}
