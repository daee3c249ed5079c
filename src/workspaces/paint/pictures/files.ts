import { change } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentPlan } from '../../../editor/in-view.ts';
import { notify, report } from '../../../editor/notices.ts';
import { enterWorkspace } from '../../../editor/shell.ts';
import { setTool } from '../../../editor/tools/gestures.ts';
import { readPicture } from '../../../formats/input/picture-file.ts';
import { checkFileSize, FileRefusal } from '../../../formats/input/problems.ts';
import { fileNamer } from '../../../formats/paths.ts';
import { builtInSkin } from '../../../formats/skins/built-in.ts';
import {
  addPicture,
  deletePicture,
  picturesAwaiting,
  pictureUsers,
  replacePixels,
  updatePicture,
} from '../../../model/edits/pictures.ts';
import { adoptSkin, groundTiles } from '../../../model/edits/skins.ts';
import { findPicture, levelsOf } from '../../../model/lookup.ts';
import { sheetSize } from '../../../model/pictures.ts';
import type { Picture } from '../../../model/records.ts';
import { counted } from '../../../model/words.ts';
import { PICTURES_PANEL_ID } from '../panel-ids.ts';
import { brushTool } from '../tools/brush.ts';
import { stampTool } from '../tools/stamp.ts';
import { pickTiles } from './palette.ts';

const game = (editor: Editor) => editor.document.getState().committed;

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
export async function addPictureFiles(editor: Editor, files: readonly File[]): Promise<void> {
  const pictures: Picture[] = [];
  for (const file of files)
    await readPictureFile(file).then(
      (it) => pictures.push(it),
      (error) => report(editor, error),
    );
  const had = game(editor).pictures;
  const awaiting = (picture: Picture) => picturesAwaiting(had, picture.fileName);
  const known = (picture: Picture) => had.find(({ data }) => data === picture.data);
  const names = change(editor, pictures.length > 1 ? 'Add pictures' : 'Add picture', (draft) =>
    pictures.flatMap((picture) => {
      for (const absent of awaiting(picture)) replacePixels(draft, absent.fileName, picture);
      return awaiting(picture).length > 0
        ? []
        : (known(picture)?.fileName ?? addPicture(draft, picture));
    }),
  );
  const filled = names ? pictures.flatMap(awaiting).map(({ fileName }) => fileName) : [];
  if (filled.length > 0)
    notify(editor, `Filled in the missing ${new Intl.ListFormat('en').format(filled)}.`);
  const last = names?.at(-1);
  if (last === undefined) return;
  pickTiles(editor, findPicture(game(editor), last)!);
  enterWorkspace(editor, { workspace: 'paint', tool: stampTool, panel: PICTURES_PANEL_ID });
}

/** For a game with no pictures, so its skin replaces none. */
export async function addBuiltInSheet(editor: Editor): Promise<void> {
  const sheets = await builtInSkin();
  change(editor, 'Add pictures', (draft) => adoptSkin(draft, sheets));
  const [sheet] = groundTiles(game(editor).pictures, currentPlan(editor).grid).sheets;
  if (!sheet) return;
  pickTiles(editor, sheet);
  setTool(editor, brushTool);
}

/** Gives a picture new pixels. It keeps its name and its slicing, and tiles keep their places. */
export async function replacePicture(editor: Editor, fileName: string, file: File): Promise<void> {
  const pixels = await readPictureFile(file);
  change(editor, 'Replace picture', (draft) => replacePixels(draft, fileName, pixels));
  warnOfLostTiles(editor, fileName);
}

export function slicePicture(
  editor: Editor,
  fileName: string,
  fields: Pick<Picture, 'sheet' | 'transparentColor'>,
) {
  change(editor, 'Slice picture', (draft) => updatePicture(draft, fileName, fields));
  pickTiles(editor, findPicture(game(editor), fileName)!);
  if (fields.sheet) setTool(editor, brushTool);
  warnOfLostTiles(editor, fileName);
}

function warnOfLostTiles(editor: Editor, fileName: string): void {
  const picture = findPicture(game(editor), fileName);
  if (!picture?.sheet) return;
  const { rows, cols } = sheetSize(picture);
  const lost = pictureUsers(game(editor), fileName).filter(
    ({ tile }) => tile && (tile.row >= rows || tile.col >= cols),
  );
  if (lost.length === 0) return;
  notify(
    editor,
    `The sheet no longer reaches the tiles of ${counted(lost.length, 'Tilex', 'Tilexes')}.`,
  );
}

export function removePicture(editor: Editor, fileName: string): void {
  const users = pictureUsers(game(editor), fileName).length;
  const isBackground = levelsOf(game(editor)).some(
    ({ underlay }) => underlay?.picture === fileName,
  );
  const question = {
    title: `Delete “${fileName}”?`,
    message: [
      users > 0
        ? `It will be erased from the map too, in ${counted(users, 'Tilex', 'Tilexes')}.`
        : '',
      isBackground ? 'It is a level’s background, which will go with it.' : '',
    ]
      .join(' ')
      .trim(),
    action: 'Delete',
  };

  change(
    editor,
    'Delete picture',
    (draft) => deletePicture(draft, fileName),
    users > 0 || isBackground ? { question } : {},
  );
}
