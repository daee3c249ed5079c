import { parseXml } from '@rgrove/parse-xml';
import { NODE_HOST } from '../../src/cli/node-host.ts';
import { createDungeon } from '../../src/dungeon/generate.ts';
import { testPng } from '../../src/formats/fixtures/games.ts';
import { exportFormat } from '../../src/formats/export-formats.ts';
import { encodeText } from '../../src/formats/input/text.ts';
import { nativeText } from '../../src/formats/native/write.ts';
import { readFiles } from '../../src/formats/read.ts';
import { writeGame } from '../../src/formats/write.ts';
import { createRandom } from '../../src/model/random.ts';
import { timeSideBySide, type Bench } from '../support/bench.ts';

const SIDE = 512;

/** One layer of 200 tiles, scattered so that hardly any two neighbours are alike. */
function scatteredMap(): string {
  const random = createRandom('tiles');
  const gids = Array.from({ length: SIDE * SIDE }, () => 1 + Math.floor(random.fraction() * 200));
  const [size, tile] = [`width="${SIDE}" height="${SIDE}"`, 'tilewidth="8" tileheight="8"'];
  return (
    `<map ${size} ${tile}><tileset firstgid="1" ${tile}><image source="sheet.png"/></tileset>` +
    `<layer ${size}><data encoding="csv">${gids.join()}</data></layer></map>`
  );
}

/** Each reader beside the bare parse of the same text, which it cannot beat. */
export default async function formats(bench: Bench): Promise<void> {
  const sheet = { path: 'sheet.png', bytes: testPng(160, 80) };
  const dungeon = nativeText(createDungeon({ seed: 1, rows: 256, cols: 256 }));
  const cases = [
    ['Opening a 256 × 256 dungeon', dungeon, JSON.parse, null],
    [`Opening a ${SIDE} × ${SIDE} Tiled map`, scatteredMap(), parseXml, { atMost: 15 }],
  ] as const;
  for (const [name, text, parse, target] of cases) {
    const files = [{ path: 'map', bytes: encodeText(text) }, sheet];
    const { whole, bare } = await timeSideBySide({
      whole: () => readFiles({ files }),
      bare: () => parse(text),
    });
    const detail = `${whole.toFixed(0)} ms, and ${bare.toFixed(1)} ms`;
    if (target) bench.ratio(`${name}, to its bare parse`, whole / bare, target, detail);
    else bench.note(name, `${(whole / bare).toFixed(1)} × the bare parse (${whole.toFixed(0)} ms)`);
  }

  const [small, large] = await Promise.all([128, 384].map(dungeonAsTmx));
  const times = await timeSideBySide(
    { small: () => readFiles({ files: small }), large: () => readFiles({ files: large }) },
    3,
  );
  const growth = times.large / large[0].bytes.length / (times.small / small[0].bytes.length);
  const detail = `${times.large.toFixed(0)} ms at 384², ${times.small.toFixed(0)} ms at 128²`;
  bench.ratio('Opening a TMX nine times as large, per byte', growth, { atMost: 1.5 }, detail);
}

async function dungeonAsTmx(side: number) {
  const game = createDungeon({ seed: 1, rows: side, cols: side });
  const tmx = exportFormat('tmx');
  return (await writeGame(game, tmx, {}, NODE_HOST)).files;
}
