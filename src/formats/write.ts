import { loadArt } from '../draw/art.ts';
import { intersectBoxes, isEmptyBox } from '../grid/cell.ts';
import { getLevel, levelBox } from '../model/lookup.ts';
import type { Game } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import type { ExportFormat } from './export-formats.ts';
import type { Exported, ExportOptions, Host } from './format.ts';
import { checkFileSize } from './input/problems.ts';
import { checkView, gameFor, showsSecretFloor, subjectFor } from './output/audience.ts';
import { lossesOf } from './output/losses.ts';
import { chosenPart } from './output/parts.ts';
import { zipFiles } from './output/zip.ts';
import { isSquareFarm } from './picture/frame.ts';
import { WRITERS } from './writers.ts';

/** The options with which a format is written unless the user says otherwise. */
function defaultOptions(game: Game, format: ExportFormat): ExportOptions {
  return {
    stem: 'map',
    levels: format.perLevel ? game.levelOrder.slice(0, 1) : game.levelOrder,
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
    pictureApart: false,
    faithful: false,
    ...format.defaults,
  };
}

function checkPoster(game: Game, format: ExportFormat, { levels }: ExportOptions): void {
  if (!format.layouts?.includes('poster'))
    throw new Refusal(`${format.name} has no poster layout; write a PNG, a JPEG or an SVG.`);
  if (!levels.some((id) => isSquareFarm(getLevel(game, id))))
    throw new Refusal('The poster layout is for farms, and this level is not one.');
}

/** The defaults, with those of the user's choices that the format follows. */
export function settleOptions(
  game: Game,
  format: ExportFormat,
  chosen: Partial<ExportOptions>,
): ExportOptions {
  checkView(format, chosen);
  const followed = ['stem', 'levels', 'area', ...(format.options ?? [])];
  const choices = Object.entries<unknown>(chosen).filter(
    ([name, value]) => value !== undefined && followed.includes(name),
  );
  const options = { ...defaultOptions(game, format), ...Object.fromEntries(choices) };
  if (chosen.layout === 'page' && !format.layouts?.includes('page')) {
    throw new Refusal(`${format.name} has no page layout; write a PDF, a PNG or an SVG.`);
  }
  if (chosen.layout === 'poster') checkPoster(game, format, options);
  if (!format.layouts?.includes(options.layout)) options.layout = 'key';
  // A poster has a mount of its own.
  if (options.layout === 'poster') Object.assign(options, { margin: 0, transparent: false });
  // Sheets at an inch per cell lie on the table, in front of the players.
  if (options.layout === 'inch') options.view = chosen.view ?? 'battle';
  const { noHexes } = format;
  if (noHexes && options.levels.some((id) => getLevel(game, id).grid.kind === 'hex')) {
    throw new Refusal(noHexes);
  }
  if (!options.area) return options;
  const boxes = options.levels.map((id) => levelBox(getLevel(game, id)));
  const area = boxes.reduce(intersectBoxes, options.area);
  if (isEmptyBox(area)) throw new Refusal('The selection lies outside the level.');
  return { ...options, area };
}

export async function writeGame(
  whole: Game,
  format: ExportFormat,
  chosen: Partial<ExportOptions>,
  host: Host,
): Promise<Exported> {
  const { game, options } = await subjectFor(whole, settleOptions(whole, format, chosen), host);
  const { shown, known } = gameFor(game, options);
  await loadArt(game, options.layout === 'poster');
  const write =
    options.layout === 'page'
      ? (await import('./page/write.ts')).PAGE_WRITERS[format.id]!
      : await WRITERS[format.id]!();
  const part = format.whole ? chosenPart(game, options) : shown;
  const written = await write(part, options, host, known);
  for (const { path, bytes } of written.files) checkFileSize(path, bytes.length, 'would be');
  return {
    ...written,
    files: format.zipped ? [zipFiles(`${options.stem}.zip`, written.files)] : written.files,
    lost: [...lossesOf(game, format, options), ...(written.lost ?? [])],
    givesAwayFloor: options.view === 'battle' && showsSecretFloor(game, options),
  };
}
