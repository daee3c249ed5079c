import { lazy, Suspense, type ComponentType } from 'react';
import { useDialogs, type DialogId } from '../../editor/dialogs.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';

const DIALOGS: Record<DialogId, ComponentType> = {
  commands: lazy(() => import('./CommandSearch.tsx')),
  shortcuts: lazy(() => import('./Shortcuts.tsx')),
  'new-game': lazy(() => import('./NewGame.tsx')),
  export: lazy(() => import('../files/ExportDialog.tsx')),
  opening: lazy(() => import('../files/Opening.tsx')),
  'resize-level': lazy(() => import('./ResizeLevel.tsx')),
  pattern: lazy(() => import('../patterns/PatternDialog.tsx')),
  slice: lazy(() => import('../pictures/SliceDialog.tsx')),
  library: lazy(() => import('../saving/Library.tsx')),
  versions: lazy(() => import('../saving/Versions.tsx')),
  recovery: lazy(() => import('../saving/Recovery.tsx')),
};

export function Dialogs() {
  const { open, question } = useDialogs();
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
