import { change } from '../../../editor/changes.ts';
import { showDialog } from '../../../editor/dialogs.ts';
import type { Editor } from '../../../editor/editor.ts';
import { pickFilesToRead } from '../../../editor/files/choose.ts';
import { createJobRunner } from '../../../editor/jobs.ts';
import { perEditor } from '../../../editor/per-editor.ts';
import { download } from '../../../editor/saving/download.ts';
import { takeSkin } from '../../../editor/skins.ts';
import { nativeText } from '../../../formats/native/write.ts';
import { safeFileName, stemOf } from '../../../formats/paths.ts';
import { skinAsGame, skinIn } from '../../../formats/skins/file.ts';
import { adoptPictures } from '../../../model/edits/pictures.ts';
import { skinPictures } from '../../../model/edits/skins.ts';
import { findPicture } from '../../../model/lookup.ts';
import { Refusal } from '../../../model/refusal.ts';
import { addPictureFiles } from '../pictures/files.ts';
import { paletteState } from '../pictures/palette.ts';
import { detour, rememberHand } from './choice.ts';

const reading = perEditor(createJobRunner);

/** The file is named after the picture that draws the most parts. */
export function saveSkin(editor: Editor): void {
  const pictures = skinPictures(editor.document.getState().committed.pictures);
  const [main] = pictures.toSorted((a, b) => b.skin!.length - a.skin!.length);
  const name = `${stemOf(main!.fileName)} skin`;
  download(`${safeFileName(name)}.gridwright`, nativeText(skinAsGame(pictures, name)));
}

/** Asks for a saved skin, or any game that has one, and takes its skin. */
export async function loadSkin(editor: Editor): Promise<void> {
  const [chosen] = (await pickFilesToRead()).files;
  if (!chosen) return;
  const result = await reading(editor).run('open', { chosen: [chosen], restoresBackups: false });
  if (result === null) return;
  if (result.kind === 'pictures')
    throw new Refusal(`${chosen.path} is a picture. Use “Add a sheet…”, then choose its tiles.`);
  if (result.kind !== 'map') throw new Refusal(`${chosen.path} holds no skin.`);
  takeSkin(editor, skinIn(result.opened.game, chosen.path));
}

/** Asks for a picture, which is then sliced, or for a Tiled tileset or map with its pictures. */
export async function addSheet(editor: Editor): Promise<string | undefined> {
  const { files: chosen } = await pickFilesToRead();
  if (chosen.length === 0) return undefined;
  const result = await reading(editor).run('open', { chosen, restoresBackups: false });
  if (result === null) return undefined;
  if (result.kind === 'pictures')
    return addPlainSheets(
      editor,
      chosen.map(({ file }) => file),
    );
  const whole = result.kind === 'map' ? result.opened.game.pictures : [];
  if (whole.length === 0 || whole.some(({ data }) => data === ''))
    throw new Refusal('Choose a picture, or a Tiled tileset together with its picture.');
  const pictures = whole.map((picture) => ({ ...picture, skin: [] }));
  const names = change(editor, 'Add sheet', (draft) => adoptPictures(draft, pictures));
  return names?.get(pictures[0]!.fileName);
}

async function addPlainSheets(editor: Editor, files: File[]): Promise<string | undefined> {
  const giveBack = rememberHand(editor);
  await addPictureFiles(editor, files);
  giveBack();
  const { committed } = editor.document.getState();
  const added = findPicture(committed, paletteState(editor).getState().fileName ?? '');
  if (added && !added.sheet) detour(editor, () => showDialog(editor, 'slice'));
  return added?.fileName;
}
