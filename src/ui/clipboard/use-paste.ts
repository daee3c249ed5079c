import { useEffect } from 'react';
import { pasteText } from '../../editor/clipboard/clipboard.ts';
import { menuCell } from '../../editor/commands/transform.ts';
import type { Editor } from '../../editor/editor.ts';
import { report } from '../../editor/notices.ts';
import { cancelGesture } from '../../editor/tools/gestures.ts';
import { useEditor } from '../editor-context.ts';
import { isTaken } from '../shell/keys.ts';

const cellUnderPointer = (editor: Editor) => editor.tools.getState().pointer?.cell ?? null;

/** The browser hands over the clipboard without asking the user, but only during this event. */
async function paste(editor: Editor, event: ClipboardEvent): Promise<void> {
  if (isTaken(event) || !event.clipboardData) return;
  event.preventDefault();
  cancelGesture(editor);
  const files = Array.from(event.clipboardData.files);
  const text = event.clipboardData.getData('text/plain');
  const cell = cellUnderPointer(editor);
  // A spreadsheet offers its cells both as text and as a picture of them.
  if (files.length > 0 && !/^[01][01\s]*$/.test(text)) {
    return editor.workspaces.receivePictures(editor, files);
  }
  pasteText(editor, text, cell, event.timeStamp);
}

function forgetMenuCell(editor: Editor, { target }: Event): void {
  if (!(target instanceof Element && target.closest('[role="menu"]')))
    menuCell(editor).setState(null);
}

export function usePaste(): void {
  const editor = useEditor();
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener(
      'paste',
      (event) => void paste(editor, event).catch((error) => report(editor, error)),
      { signal },
    );
    addEventListener('contextmenu', () => menuCell(editor).setState(cellUnderPointer(editor)), {
      signal,
      capture: true,
    });
    addEventListener('pointerdown', (each) => forgetMenuCell(editor, each), {
      signal,
      capture: true,
    });
    return () => listening.abort();
  }, [editor]);
}
