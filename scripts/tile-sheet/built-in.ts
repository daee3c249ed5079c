// Draws the built-in tile sheets, and writes them with their terrains and skin: `npm run tile-sheet`.
import { writeFileSync } from 'node:fs';
import { nativeText } from '../../src/formats/native/write.ts';
import { skinAsGame } from '../../src/formats/skins/file.ts';
import { hexSheet } from './hexes/hex-sheet.ts';
import { OVERLAND } from './overland.ts';
import { UNDERCROFT } from './undercroft.ts';

const game = skinAsGame([UNDERCROFT, OVERLAND, hexSheet('pointy'), hexSheet('flat')], 'Undercroft');
writeFileSync('src/formats/skins/undercroft.gridwright', nativeText(game));
