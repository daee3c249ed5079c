import { BLANK_GAME } from '../../model/blanks.ts';
import { edit } from '../../model/draft.ts';
import { addBareLevel } from '../../model/edits/levels.ts';
import { addRoom } from '../../model/edits/rooms.ts';
import { tileRect } from '../../model/pictures.ts';
import { Refusal } from '../../model/refusal.ts';
import type { Imported } from '../format.ts';
import { MissingFiles } from '../input/problems.ts';
import type { Source } from '../input/source.ts';
import { projectClasses } from './project.ts';
import { tilesetSchema } from './schema.ts';
import { parseTiled, Siblings } from './siblings.ts';
import { skippedOfTilesets } from './skipped.ts';
import { loadTileset } from './tilesets.ts';

/** A tileset by itself opens as an empty map of its tile size, ready to be painted. */
export async function readTilesetFile(source: Source): Promise<Imported> {
  const siblings = new Siblings();
  const tiled = { ...parseTiled(source, tilesetSchema), source: '' };
  const tileset = (await loadTileset(source, tiled, siblings))!;
  const missing = [...siblings.missingPictures];
  if (siblings.needed.size > 0) {
    throw new MissingFiles(source.path, [...new Set([...siblings.needed, ...missing])]);
  }
  const { pictures } = tileset;
  if (pictures.length === 0) throw new Refusal('The tileset has no tiles.');
  const sizes = pictures.map((picture) => tileRect(picture, { row: 0, col: 0 }));
  const { width: cellWidth, height: cellHeight } = sizes.toSorted((a, b) => a.width - b.width)[0]!;
  const { classes, skipped } = projectClasses(source);
  const game = edit(
    { ...BLANK_GAME, name: tiled.name || source.stem, pictures, classes },
    (draft) => {
      const grid = { kind: 'square', cellWidth, cellHeight } as const;
      const level = addBareLevel(draft, { height: 20, width: 30, grid, look: 'plain' });
      addRoom(draft, level.id, { kind: 'area', name: 'Ground' });
    },
  );
  return { game, missing, skipped: [...skipped, ...skippedOfTilesets([tileset])] };
}
