import { NODE_HOST } from '../../src/cli/node-host.ts';
import { skinned } from '../../src/draw/skin/fixtures/skinned.ts';
import { createDungeon } from '../../src/dungeon/generate.ts';
import { EXPORT_FORMATS } from '../../src/formats/export-formats.ts';
import { writeGame } from '../../src/formats/write.ts';
import { edit } from '../../src/model/draft.ts';
import { changeLookSettings, chooseLook } from '../../src/model/edits/looks.ts';
import { LOOKS, type Game, type LookName } from '../../src/model/records.ts';
import { timeSideBySide, type Bench } from '../support/bench.ts';

async function exported(game: Game, id: string): Promise<Uint8Array> {
  const format = EXPORT_FORMATS.find((each) => each.id === id)!;
  return (await writeGame(game, format, { cell: 100 }, NODE_HOST)).files[0].bytes;
}

/** A 36 × 48 dungeon as a PNG at 100 pixels per cell, in each look beside the plain one. */
export default async function looks(bench: Bench): Promise<void> {
  const dungeon = createDungeon({ seed: 1, rows: 36, cols: 48, generator: 2 });
  const inLook = (look: LookName, night = false) =>
    edit(dungeon, (draft) => {
      chooseLook(draft, 0, look);
      changeLookSettings(draft, 0, { night });
    });
  const games = [
    ...LOOKS.map((look) => [look, inLook(look)] as const),
    ['in a skin', skinned(dungeon)] as const,
    ['painted at night', inLook('painted', true)] as const,
  ];
  const times = await timeSideBySide(
    Object.fromEntries(games.map(([name, game]) => [name, () => exported(game, 'png')])),
    1,
  );
  for (const [name, time] of Object.entries(times)) {
    const detail = `${time.toFixed(0)} ms against ${times.plain.toFixed(0)} ms`;
    if (name !== 'plain')
      bench.ratio(
        `A 36 × 48 PNG at 100 px, ${name}, against plain`,
        time / times.plain,
        { atMost: 4 },
        detail,
      );
  }
  for (const id of ['svg', 'pdf']) {
    const { length } = await exported(inLook('ink'), id);
    bench.note(`The same in Ink as ${id.toUpperCase()}`, `${(length / 1e6).toFixed(2)} MB`);
  }
}
