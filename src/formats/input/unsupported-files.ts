import { isPictureFile } from './picture-file.ts';
import type { Source } from './source.ts';

const OPEN_THE_MAP = 'Open it together with the map that uses it';

/** Files that people may well try, with the reason why each does not open. */
const UNSUPPORTED_FILES: readonly (readonly [(source: Source) => unknown, string])[] = [
  [({ bytes }) => isPictureFile(bytes), 'It is a picture, not a map'],
  [({ text }) => text.trim() === '', 'It is empty'],
  [({ head }) => head.startsWith('%PDF'), 'It is a PDF, which Gridwright writes but does not read'],
  [
    ({ head }) => head.startsWith('tBIN'),
    'It is a Stardew Valley map in binary. Open it in Tiled, with the tBIN plugin on, and save it as .tmx',
  ],
  [
    ({ head }) => head.startsWith('XNB'),
    'It is a packed file of a game. Unpack it with StardewXnbHack, and open the .tmx',
  ],
  [({ xmlRoot }) => xmlRoot === 'svg', 'It is an SVG, which Gridwright writes but does not read'],
  [
    ({ json }) => json?.walls && json.grid,
    'It is a Foundry scene, which Gridwright writes but does not read: it holds no floor cells',
  ],
  [
    ({ xmlRoot, json }) => xmlRoot === 'template' || json?.type === 'template',
    `It is a Tiled object template, not a map. ${OPEN_THE_MAP}`,
  ],
  [
    ({ json }) => json?.propertyTypes ?? json?.automappingRulesFile !== undefined,
    'It is a Tiled project, not a map. Open its folder, or open it together with a map',
  ],
  [
    ({ json }) => json,
    'It is JSON, but not a map from Gridwright, Tiled, Watabou, donjon or Universal VTT',
  ],
  [({ xmlRoot }) => xmlRoot, 'It is XML or HTML, but not a Tiled map or a Stardew Valley save'],
];

/** Why no format took this file. */
export function whyUnread(source: Source): string {
  const reason = UNSUPPORTED_FILES.find(([matches]) => matches(source))?.[1];
  return `${reason ?? 'It is not a kind of map that Gridwright reads'}.`;
}
