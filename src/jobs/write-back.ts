import { exportFormat } from '../formats/export-formats.ts';
import type { Written } from '../formats/format.ts';
import { lossesOf } from '../formats/output/losses.ts';
import { writeFaithful } from '../formats/tiled/faithful/write.ts';
import { settleOptions } from '../formats/write.ts';
import { levelLabel } from '../model/labels.ts';
import { levelsOf } from '../model/lookup.ts';
import type { Game } from '../model/records.ts';

/** The Tiled files of every Level that was read from some, by the paths that they were opened by. */
export default async function writeBack(game: Game): Promise<Written> {
  const format = exportFormat('tmx');
  const levels = levelsOf(game).flatMap(({ id, source }) => (source ? id : []));
  const options = settleOptions(game, format, { levels, faithful: true });
  const { files, lost = [] } = await writeFaithful(game, options, null);
  const others = levelsOf(game)
    .filter(({ source }) => !source)
    .map((level) => `“${levelLabel(level)}”, which did not come from Tiled.`);
  return { files, lost: [...others, ...lossesOf(game, format, options), ...lost] };
}
