import { FORMAT_VERSION } from '../../model/migrations.ts';
import { gameSchema, type Game } from '../../model/records.ts';
import type { Written, ExportOptions } from '../format.ts';
import { checkFileSize } from '../input/problems.ts';
import { encodeText } from '../input/text.ts';
import { withoutDefaults } from './defaults.ts';

/** The text of a `.gridwright` file. It checks nothing, so it also serves to rescue a game. */
export function nativeText(game: Game): string {
  const file = {
    format: 'gridwright',
    version: FORMAT_VERSION,
    game: withoutDefaults(gameSchema, game),
  };
  return `${JSON.stringify(file)}\n`;
}

export function writeNative(game: Game, { stem }: Pick<ExportOptions, 'stem'>): Written {
  const file = { path: `${stem}.gridwright`, bytes: encodeText(nativeText(game)) };
  checkFileSize(file.path, file.bytes.length, 'would be');
  return { files: [file] };
}
