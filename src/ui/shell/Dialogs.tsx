import { lazy, Suspense, type ComponentType } from 'react';
import { useStore } from 'zustand';
import type { DialogId } from '../../editor/dialogs.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { useEditor } from '../editor-context.ts';

const DIALOGS: Record<DialogId, ComponentType> = {
  commands: lazy(() => import('../dialogs/CommandSearch.tsx')),
  shortcuts: lazy(() => import('../dialogs/Shortcuts.tsx')),
  'new-game': lazy(() => import('../dialogs/NewGame.tsx')),
  export: lazy(() => import('../files/ExportDialog.tsx')),
  link: lazy(() => import('../dialogs/CopyLink.tsx')),
  opening: lazy(() => import('../files/Opening.tsx')),
  'resize-level': lazy(() => import('../dialogs/ResizeLevel.tsx')),
  pattern: lazy(() => import('../../workspaces/paint/patterns/PatternDialog.tsx')),
  slice: lazy(() => import('../../workspaces/paint/pictures/SliceDialog.tsx')),
  tileset: lazy(() => import('../../workspaces/paint/tileset/TilesetDialog.tsx')),
  skin: lazy(() => import('../../workspaces/paint/skin/SkinDialog.tsx')),
  library: lazy(() => import('../saving/Library.tsx')),
  versions: lazy(() => import('../saving/Versions.tsx')),
  'farm-maps': lazy(() => import('../../workspaces/farm/panels/MapChooser.tsx')),
  'farm-sheet': lazy(() => import('../../workspaces/farm/panels/SheetDialog.tsx')),
  recovery: lazy(() => import('../saving/Recovery.tsx')),
};

export function Dialogs() {
  const editor = useEditor();
  const { open, question } = useStore(editor.dialogs);
  const Open = open && DIALOGS[open];
  return (
    <>
      <Suspense>{Open && <Open />}</Suspense>
      {question && (
        <Dialog
          title={question.title}
          onClose={() => question.answer(false)}
          actions={
            <>
              <Button onClick={() => question.answer(false)}>Cancel</Button>
              <Button kind="primary" onClick={() => question.answer(true)}>
                {question.action}
              </Button>
            </>
          }
        >
          <p>{question.message}</p>
        </Dialog>
      )}
    </>
  );
}
