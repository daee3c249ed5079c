import type { Game } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import type { Exported, ExportOptions, Format } from './format.ts';

/** The options with which a format is written unless the user says otherwise. */
export function defaultOptions(game: Game, format: Format): ExportOptions {
  return {
    stem: 'map',
    levels: game.levelOrder,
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

export async function writeGame(
  game: Game,
  format: Format,
  chosen: Partial<ExportOptions> = {},
): Promise<Exported> {
  if (!format.writing) throw new Refusal(`${format.name} files are read, but not written.`);
  const write = await format.writing.load();
  return write(game, { ...defaultOptions(game, format), ...chosen });
}
