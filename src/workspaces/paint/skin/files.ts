import type { Editor } from '../../../editor/editor.ts';
import { pickWithInput } from '../../../editor/files/choose.ts';
import { createJobRunner } from '../../../editor/jobs.ts';
import { perEditor } from '../../../editor/per-editor.ts';
import { download } from '../../../editor/saving/download.ts';
import { takeSkin } from '../../../editor/skins.ts';
import { nativeText } from '../../../formats/native/write.ts';
import { safeFileName, stemOf } from '../../../formats/paths.ts';
import { skinAsGame, skinIn } from '../../../formats/skins/file.ts';
import { skinPictures } from '../../../model/edits/skins.ts';
import { Refusal } from '../../../model/refusal.ts';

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
  const [chosen] = (await pickWithInput()).files;
  if (!chosen) return;
  const result = await reading(editor).run('open', { chosen: [chosen], restoresBackups: false });
  if (result === null) return;
  if (result.kind === 'pictures')
    throw new Refusal(`${chosen.path} is a picture. Use “Add a sheet…”, then choose its tiles.`);
  if (result.kind !== 'map') throw new Refusal(`${chosen.path} holds no skin.`);
  takeSkin(editor, skinIn(result.opened.game, chosen.path));
}
