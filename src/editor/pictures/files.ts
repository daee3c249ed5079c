import { checkFileSize, FileRefusal } from '../../formats/input/problems.ts';
import { readPicture } from '../../formats/input/picture-file.ts';
import { fileNamer } from '../../formats/paths.ts';
import {
  addPicture,
  deletePicture,
  pictureUsers,
  updatePicture,
} from '../../model/edits/pictures.ts';
import { findPicture } from '../../model/lookup.ts';
import { sheetSize } from '../../model/pictures.ts';
import type { Picture } from '../../model/records.ts';
import { counted } from '../../model/words.ts';
import { change } from '../changes.ts';
import { ask } from '../dialogs.ts';
import { setTool } from '../gestures.ts';
import { notify, report } from '../notices.ts';
import { brushTool } from '../paint/brush.ts';
import { stampTool } from '../paint/stamp.ts';
import { useEditor } from '../store.ts';
import { enterWorkspace } from '../workspace-entry.ts';
import { PICTURES_PANEL_ID, pickTiles } from './palette.ts';

const game = () => useEditor.getState().committed;

/** The header is checked first, so that a picture past the limit is never decoded. */
async function readPictureFile(file: File): Promise<Picture> {
  checkFileSize(file.name, file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const picture = readPicture({ path: file.name, bytes }, fileNamer()(file.name));
  try {
    const bitmap = await createImageBitmap(new Blob([bytes], { type: picture.mediaType }));
    // A photograph that is stored on its side is decoded upright.
    const { width, height } = bitmap;
    bitmap.close();
    return { ...picture, width, height };
  } catch {
    throw new FileRefusal(file.name, null, 'The picture is damaged.');
  }
}

/** Stores bitmaps in the game, and takes the last in hand. A bad file does not stop the others. */
export async function addPictureFiles(files: readonly File[]): Promise<void> {
  const pictures: Picture[] = [];
  for (const file of files) await readPictureFile(file).then((it) => pictures.push(it), report);
  const known = (picture: Picture) => game().pictures.find(({ data }) => data === picture.data);
  const names = change(pictures.length > 1 ? 'Add pictures' : 'Add picture', (draft) =>
    pictures.map((picture) => known(picture)?.fileName ?? addPicture(draft, picture)),
  );
  const last = names?.at(-1);
  if (last === undefined) return;
  pickTiles(findPicture(game(), last)!);
  enterWorkspace('paint', { tool: stampTool, panel: PICTURES_PANEL_ID });
}

/** Gives a picture new pixels. It keeps its name and its slicing, and tiles keep their places. */
export async function replacePicture(fileName: string, file: File): Promise<void> {
  const { data, mediaType, width, height } = await readPictureFile(file);
  const pixels = { data, mediaType, width, height };
  change('Replace picture', (draft) => updatePicture(draft, fileName, pixels));
  warnOfLostTiles(fileName);
}

export function slicePicture(
  fileName: string,
  fields: Pick<Picture, 'sheet' | 'transparentColor'>,
) {
  change('Slice picture', (draft) => updatePicture(draft, fileName, fields));
  pickTiles(findPicture(game(), fileName)!);
  if (fields.sheet) setTool(brushTool);
  warnOfLostTiles(fileName);
}

function warnOfLostTiles(fileName: string): void {
  const picture = findPicture(game(), fileName);
  if (!picture?.sheet) return;
  const { rows, cols } = sheetSize(picture);
  const lost = pictureUsers(game(), fileName).filter(
    ({ tile }) => tile && (tile.row >= rows || tile.col >= cols),
  );
  if (lost.length === 0) return;
  notify(`The sheet no longer reaches the tiles of ${counted(lost.length, 'Tilex', 'Tilexes')}.`);
}

export async function removePicture(fileName: string): Promise<void> {
  const users = pictureUsers(game(), fileName).length;
  const question = {
    title: `Delete “${fileName}”?`,
    message: `It will be erased from the map too, in ${counted(users, 'Tilex', 'Tilexes')}.`,
    action: 'Delete',
  };
  if (users > 0 && !(await ask(question))) return;
  change('Delete picture', (draft) => deletePicture(draft, fileName));
}
