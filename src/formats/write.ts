import { intersectBoxes, isEmptyBox } from '../grid/cell.ts';
import { getLevel, levelBox } from '../model/lookup.ts';
import type { Game } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import type { Exported, ExportOptions, Format, Host } from './format.ts';
import { checkFileSize } from './input/problems.ts';
import { lossesOf } from './output/losses.ts';
import { chosenPart, cropped } from './output/parts.ts';
import { zipFiles } from './output/zip.ts';
import { WRITERS } from './writers.ts';

/** The options with which a format is written unless the user says otherwise. */
function defaultOptions(game: Game, format: Format): ExportOptions {
  return {
    stem: 'map',
    levels: format.writing?.perLevel ? game.levelOrder.slice(0, 1) : game.levelOrder,
    area: null,
    view: 'master',
    cell: null,
    dpi: null,
    grid: true,
    transparent: false,
    margin: 0,
    paper: 'a4',
    layout: 'key',
    dark: false,
    ...format.writing?.defaults,
  };
}

/** The defaults, with those of the user's choices that the format follows. */
export function settleOptions(
  game: Game,
  format: Format,
  chosen: Partial<ExportOptions>,
): ExportOptions {
  const followed = ['stem', 'levels', 'area', ...(format.writing?.options ?? [])];
  const choices = Object.entries<unknown>(chosen).filter(
    ([name, value]) => value !== undefined && followed.includes(name),
  );
  const options = { ...defaultOptions(game, format), ...Object.fromEntries(choices) };
  // Sheets at an inch per cell lie on the table, in front of the players.
  if (options.layout === 'inch') options.view = chosen.view ?? 'battle';
  const { noHexes } = format.writing ?? {};
  if (noHexes && options.levels.some((id) => getLevel(game, id).grid.kind === 'hex')) {
    throw new Refusal(noHexes);
  }
  if (!options.area) return options;
  const boxes = options.levels.map((id) => levelBox(getLevel(game, id)));
  const area = boxes.reduce(intersectBoxes, options.area);
  if (isEmptyBox(area)) throw new Refusal('The selection lies outside the level.');
  return { ...options, area };
}

/** Other options that a format has no use for do no harm, but this one would give secrets away. */
function checkView({ name, writing }: Format, { view = 'master' }: Partial<ExportOptions>): void {
  if (view === 'master' || writing?.options?.includes('view')) return;
  throw new Refusal(
    `${name} has no ${view} view and would show every secret; for players, write a picture or a PDF.`,
  );
}

export async function writeGame(
  game: Game,
  format: Format,
  chosen: Partial<ExportOptions>,
  host: Host,
): Promise<Exported> {
  const { writing } = format;
  if (!writing) throw new Refusal(`${format.name} files are read, but not written.`);
  checkView(format, chosen);
  const options = settleOptions(game, format, chosen);
  const write = await WRITERS[format.id]!();
  const written = await write(writing.whole ? chosenPart(game, options) : game, options, host);
  for (const { path, bytes } of written.files) checkFileSize(path, bytes.length, 'would be');
  const lost = lossesOf(cropped(game, options), options.levels, writing.lacks);
  if (!writing.zipped) return { ...written, lost };
  return { files: [zipFiles(`${options.stem}.zip`, written.files)], lost };
}
