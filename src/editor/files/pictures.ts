import { readPicture } from '../../formats/input/picture-file.ts';
import { baseName, fileNamer } from '../../formats/paths.ts';
import type { Chosen } from '../../jobs/open.ts';
import { counted } from '../../model/words.ts';
import { change } from '../changes.ts';
import { notify } from '../notices.ts';
import { useEditor } from '../store.ts';

/** Bitmaps that come without a map join the open game's pictures. */
export async function addPictureFiles(chosen: readonly Chosen[]): Promise<void> {
  const freeName = fileNamer(useEditor.getState().committed.pictures.map((it) => it.fileName));
  const pictures = await Promise.all(
    chosen.map(async ({ path, file }) => {
      const bytes = new Uint8Array(await file.arrayBuffer());
      return readPicture({ path, bytes }, freeName(baseName(path)));
    }),
  );
  const added = change(
    'Add pictures',
    (draft) => (draft.pictures = [...draft.pictures, ...pictures]),
  );
  if (added) notify(`Added ${counted(pictures.length, 'picture')} to the game.`);
}
