import { checkFileSize } from '../../formats/input/problems.ts';
import { counted } from '../../model/words.ts';
import { backUp, restore } from '../../storage/backup.ts';
import type { Editor } from '../editor.ts';
import { notify } from '../notices.ts';
import { download } from './download.ts';
import { changeLibrary } from './library.ts';
import { unsavedGames } from './session.ts';
import { connectionOf } from './state.ts';

export async function downloadBackup(editor: Editor): Promise<void> {
  // Swedish dates are year, month, day, which sorts well as a file name.
  const stem = `Gridwright backup ${new Date().toLocaleDateString('sv')}`;
  const zips = await backUp(await connectionOf(editor).open(), stem, unsavedGames(editor));
  for (const { path, bytes } of zips) download(path, bytes);
}

export async function restoreBackups(editor: Editor, files: readonly File[]): Promise<void> {
  for (const file of files) {
    checkFileSize(file.name, file.size);
    const backup = { path: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
    const { added, present, problems } = await changeLibrary(editor, (database) =>
      restore(database, backup),
    );
    const already = present > 0 ? ` ${present} ${present > 1 ? 'were' : 'was'} already here.` : '';
    notify(editor, `Restored ${counted(added, 'game')}.${already}`);
    if (problems.length > 0) notify(editor, problems.join(' '), { tone: 'error' });
  }
}
