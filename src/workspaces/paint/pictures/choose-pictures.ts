import type { Editor } from '../../../editor/editor.ts';
import { pickFilesToRead } from '../../../editor/files/choose.ts';
import { report } from '../../../editor/notices.ts';

type Files = typeof import('./files.ts');

/** Asks for files, and hands them over with the code that reads them, which loads meanwhile. */
export function choosePictures(
  editor: Editor,
  take: (code: Files, files: File[]) => Promise<void>,
): void {
  Promise.all([import('./files.ts'), pickFilesToRead()])
    .then(async ([code, { files }]) => {
      if (files.length > 0)
        await take(
          code,
          files.map(({ file }) => file),
        );
    })
    .catch((error) => report(editor, error));
}
