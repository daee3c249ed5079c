import { readFileSync } from 'node:fs';
import { expect, type Editor } from './editor.ts';

export type Files = Record<string, string | Uint8Array>;

/** Answers the picker that `ask` opens. A picker gives names without their folders. */
export async function choose({ page }: Editor, files: Files | string, ask: () => Promise<void>) {
  const payloads = Object.entries(files).map(([path, content]) => ({
    name: path.split('/').at(-1)!,
    mimeType: '',
    buffer: Buffer.from(content),
  }));
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), ask()]);
  await picker.setFiles(typeof files === 'string' ? files : payloads);
}

export async function start(editor: Editor, files: Files) {
  await editor.page.goto('./');
  await choose(editor, files, () => editor.button('Open a file…').click());
}

export async function exportAs(editor: Editor, format: string) {
  if (!(await editor.page.getByRole('dialog').isVisible())) await editor.button('Export').click();
  await editor.page.getByRole('radio', { name: format, exact: true }).check();
}

export async function download({ page }: Editor) {
  const button = page.getByRole('dialog').getByRole('button', { name: 'Export' });
  const [file] = await Promise.all([page.waitForEvent('download'), button.click()]);
  await expect(page.getByRole('dialog')).toBeHidden();
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}
