import { useEffect } from 'react';
import { setMenuCell } from '../../editor/commands/transform.ts';
import { cancelGesture, useTool } from '../../editor/gestures.ts';
import { report } from '../../editor/notices.ts';
import { isTaken } from '../shell/keys.ts';

const cellUnderPointer = () => useTool.getState().pointer?.cell ?? null;

/** The browser hands over the clipboard without asking the user, but only during this event. */
async function paste(event: ClipboardEvent): Promise<void> {
  if (isTaken(event) || !event.clipboardData) return;
  event.preventDefault();
  cancelGesture();
  const files = Array.from(event.clipboardData.files);
  const text = event.clipboardData.getData('text/plain');
  const cell = cellUnderPointer();
  // A spreadsheet offers its cells both as text and as a picture of them.
  if (files.length > 0 && !/^[01][01\s]*$/.test(text)) {
    return (await import('../../editor/pictures/files.ts')).addPictureFiles(files);
  }
  (await import('../../editor/clipboard/clipboard.ts')).pasteText(text, cell, event.timeStamp);
}

function forgetMenuCell({ target }: Event): void {
  if (!(target instanceof Element && target.closest('[role="menu"]'))) setMenuCell(null);
}

export function usePaste(): void {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('paste', (event) => void paste(event).catch(report), { signal });
    addEventListener('contextmenu', () => setMenuCell(cellUnderPointer()), {
      signal,
      capture: true,
    });
    addEventListener('pointerdown', forgetMenuCell, { signal, capture: true });
    return () => listening.abort();
  }, []);
}
