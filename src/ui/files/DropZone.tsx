import { FolderOpen, Layers } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { droppedFiles } from '../../editor/files/choose.ts';
import { openWhenChosen } from '../../editor/files/commands.ts';
import type { Destination } from '../../editor/files/open.ts';
import { report } from '../../editor/notices.ts';
import { useEditor, useShell } from '../editor-context.ts';
import './drop-zone.css';

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;

function destinationOf({ target }: DragEvent): Destination {
  return target instanceof Element && target.closest('.drop-levels') ? 'levels' : 'game';
}

/** Takes files and folders that are dropped anywhere on the page. */
export function DropZone() {
  const editor = useEditor();
  const [over, setOver] = useState<Destination | null>(null);
  const welcome = useShell((state) => state.welcome);
  const isAsking = useStore(editor.dialogs, (dialogs) => dialogs.open === 'opening');

  useEffect(() => {
    const listening = new AbortController();
    const until = { signal: listening.signal };
    function hover(event: DragEvent): void {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setOver(destinationOf(event));
    }
    function drop(event: DragEvent): void {
      setOver(null);
      if (!event.dataTransfer || !hasFiles(event) || event.defaultPrevented) return;
      event.preventDefault();
      openWhenChosen(editor, droppedFiles(event), destinationOf(event)).catch((error) =>
        report(editor, error),
      );
    }
    addEventListener('dragover', hover, until);
    addEventListener('dragleave', (event) => event.relatedTarget ?? setOver(null), until);
    addEventListener('drop', drop, until);
    return () => listening.abort();
  }, [editor]);

  if (!over || isAsking) return null;
  return (
    <div className="drop-zone" aria-hidden>
      <div data-over={over === 'game'}>
        <FolderOpen />
        <strong>Drop to open</strong>
        <span className="muted">A map, a farm save, a folder, a zip or a picture</span>
      </div>
      {!welcome && (
        <div className="drop-levels" data-over={over === 'levels'}>
          <Layers />
          <strong>Add as new levels</strong>
        </div>
      )}
    </div>
  );
}
