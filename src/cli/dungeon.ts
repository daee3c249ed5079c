import { generateNewDungeon } from '../dungeon/generate.ts';
import { RANGES, STYLE_NAMES, THEME_NAMES, type NumberSetting } from '../dungeon/settings.ts';
import { LOOKS } from '../model/records.ts';
import { counted } from '../model/words.ts';
import type { Command } from './command.ts';
import { outputFormat, writeOutput } from './output.ts';

export const dungeon: Command = {
  usage: '[OPTIONS] --out FILE',
  summary: 'Generate a dungeon.',
  flags: {
    rows: { value: 'R', help: 'The height of each level, in cells' },
    cols: { value: 'C', help: 'The width of each level, in cells' },
    seed: { value: 'S', help: 'Any text; the same seed gives the same dungeon' },
    grid: { value: 'GRID', help: 'square (the default) or hex' },
    style: { value: 'STYLE', help: `One of ${STYLE_NAMES.join(', ')}; rooms by default` },
    preset: { value: 'NAME', help: `One of ${THEME_NAMES.join(', ')}` },
    levels: { value: 'N', help: 'How many levels; 1 by default' },
    look: { value: 'LOOK', help: `One of ${LOOKS.join(', ')}; ink by default` },
    out: { value: 'FILE', help: 'Where to write it; the extension chooses the format' },
  },
  async run(args) {
    const number = (name: NumberSetting) => args.integer(name, RANGES[name].min, RANGES[name].max);
    const options = {
      rows: number('rows'),
      cols: number('cols'),
      levels: number('levels'),
      seed: args.text('seed') ?? String(Math.floor(Math.random() * 1e6)),
      grid: args.choice('grid', ['square', 'hex'] as const),
      style: args.choice('style', STYLE_NAMES),
      preset: args.choice('preset', THEME_NAMES),
      look: args.choice('look', LOOKS),
    };
    const out = args.text('out') ?? args.missing('out');
    const format = outputFormat(out);
    const { game, rooms, levelIds } = generateNewDungeon(options);
    const lost = await writeOutput(out, game, {}, format);
    const size = `${counted(rooms, 'room')} on ${counted(levelIds.length, 'level')}`;
    for (const line of [`${game.name}: ${size}, from seed ${options.seed}.`, ...lost])
      console.log(line);
  },
};
