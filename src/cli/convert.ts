import { showsSkin } from '../draw/looks/looks.ts';
import { EXPORT_VIEWS } from '../plan/audiences.ts';
import { EXPORT_FORMATS, exportFormat, type ExportFormat } from '../formats/export-formats.ts';
import type { ExportOptions } from '../formats/format.ts';
import { extensionOf } from '../formats/paths.ts';
import { edit } from '../model/draft.ts';
import { chooseLook } from '../model/edits/looks.ts';
import { LIMITS } from '../model/limits.ts';
import { levelsOf } from '../model/lookup.ts';
import { LOOKS, type Game, type LookName } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import { counted } from '../model/words.ts';
import type { Arguments, Command } from './command.ts';
import { writeFaithfully } from './faithful-output.ts';
import { FARM_FLAG, readInput } from './input.ts';
import { outputFormat, writeOutput } from './output.ts';
import { BUILT_IN, inSkin } from './skin.ts';
import { readSheet, SHEET_FLAGS } from './sheet.ts';

/** `--to` takes a format's id, or the extension that stands for it. */
function chosenFormat(args: Arguments, output: string): ExportFormat {
  const typed = args.text('to')?.toLowerCase();
  if (typed === undefined) return outputFormat(output);
  const format = EXPORT_FORMATS.find(
    ({ id, extensions, zipped }) => id === typed || (!zipped && extensions.includes(typed)),
  );
  if (format) return format;
  throw new Refusal(`--to takes one of ${formatIds()}, not "${typed}".`);
}

function formatIds(): string {
  return EXPORT_FORMATS.map(({ id }) => id).join(', ');
}

function chosenOptions(args: Arguments): Partial<ExportOptions> {
  return {
    cell: args.integer('cell', 1, LIMITS.pictureSide),
    view: args.choice('view', EXPORT_VIEWS),
    grid: !args.has('no-grid'),
    transparent: args.has('transparent'),
    margin: args.integer('margin', 0, 100),
    dpi: args.integer('dpi', 1, 9600),
    ...readSheet(args),
    dark: args.has('dark'),
    pictureApart: args.has('picture-apart'),
  };
}

function chosenLevels(args: Arguments, { levelOrder }: Game): readonly number[] | undefined {
  const typed = args.text('level');
  if (typed === undefined) return undefined;
  if (typed.toLowerCase() === 'all') return levelOrder;
  const id = /^\d+$/.test(typed) ? levelOrder[Number(typed) - 1] : undefined;
  if (id !== undefined) return [id];
  const levels = counted(levelOrder.length, 'level');
  throw new Refusal(`There is no level ${typed}: the map has ${levels}, counted from 1.`);
}

/** A Level that has the look already keeps its settings. */
function inLook(game: Game, look: LookName | undefined): Game {
  if (!look) return game;
  const others = levelsOf(game).filter((level) => level.look !== look || showsSkin(level));
  return edit(
    game,
    (draft) => others.forEach(({ id }) => chooseLook(draft, id, look)),
    'generator',
  );
}

/** Nothing that the reader skipped is listed, since the copy has it all. */
async function convertFaithfully(args: Arguments, input: string, output: string): Promise<void> {
  const isJson = args.text('to') === undefined && extensionOf(output) === 'json';
  const format = isJson ? exportFormat('tmj') : chosenFormat(args, output);
  if (!format.options?.includes('faithful')) {
    throw new Refusal(`--faithful writes Tiled's TMX or JSON, and not ${format.name}.`);
  }
  const restyles = ['look', 'skin'].find((flag) => args.text(flag) !== undefined);
  if (restyles)
    throw new Refusal(`--faithful keeps a map as it was, so it takes no --${restyles}.`);
  const options = chosenOptions(args);
  const { game } = await readInput(input);
  const levels = chosenLevels(args, game);
  const notes = await writeFaithfully(output, game, { ...options, levels }, format);
  for (const note of notes) console.log(note);
}

export const convert: Command = {
  usage: 'IN OUT [OPTIONS]',
  summary: 'Write a map in another format. IN is a file, a folder or a zip.',
  operands: ['IN', 'OUT'],
  flags: {
    to: { value: 'FORMAT', help: `${formatIds()} (default: by OUT's extension)` },
    level: { value: 'N', help: 'One level, counted from 1, or "all"' },
    view: {
      value: 'VIEW',
      help: 'master, battle, handout or explored (default: battle for tabletops and inch)',
    },
    cell: {
      value: 'PX',
      help: 'Pixels per cell (default: 70, the size of the tiles, or 100 for Universal VTT)',
    },
    look: { value: 'NAME', help: `Draw every level in one of ${LOOKS.join(', ')}` },
    skin: { value: 'FILE', help: `Draw every level in a saved skin, or in "${BUILT_IN}"` },
    'no-grid': { help: 'Leave out the grid lines' },
    transparent: { help: 'Leave out the background of a PNG or SVG' },
    margin: { value: 'CELLS', help: 'Space round a picture (default 0)' },
    dpi: { value: 'N', help: 'The resolution at which a picture prints' },
    ...SHEET_FLAGS,
    farm: FARM_FLAG,
    dark: { help: 'Start a tabletop scene in darkness' },
    faithful: { help: 'Write a map from Tiled back as it was, with only its edits changed' },
    'picture-apart': { help: 'For Roll20: a small Universal VTT file, with a PNG beside it' },
  },
  async run(args) {
    const [input = '', output = ''] = args.operands;
    if (args.has('faithful')) return convertFaithfully(args, input, output);
    const format = chosenFormat(args, output);
    const options = chosenOptions(args);
    const look = args.choice('look', LOOKS);
    const { game: read, skipped } = await readInput(input, args.has('farm'));
    const game = await inSkin(inLook(read, look), args.text('skin'));
    const levels = chosenLevels(args, game);
    const notes = await writeOutput(output, game, { ...options, levels }, format);
    const news = notes.filter((note) => !skipped.some((said) => note.endsWith(said)));
    for (const note of [...skipped, ...news]) console.log(note);
  },
};
