import { lazy } from 'react';
import { useStore } from 'zustand';
import { openToRead } from '../../editor/files/commands.ts';
import {
  finishOpening,
  openingState,
  stopOpening,
  type Opening as Step,
} from '../../editor/files/open.ts';
import { currentLevel } from '../../editor/in-view.ts';
import { counted } from '../../model/words.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { useEditor } from '../editor-context.ts';
import './files.css';

const LayOnMod = lazy(() => import('./LayOnMod.tsx'));

export default function Opening() {
  const editor = useEditor();
  const opening = useStore(openingState(editor), (state) => state.opening);
  if (opening.step === 'asking') return <MissingFiles asking={opening} />;
  if (opening.step === 'laying') return <LayOnMod laying={opening} />;
  if (opening.step === 'reading') {
    return (
      <Dialog
        title="Opening…"
        onClose={() => stopOpening(editor)}
        actions={<Button onClick={() => stopOpening(editor)}>Cancel</Button>}
      >
        <progress className="file-progress" aria-label="Reading the files" />
      </Dialog>
    );
  }
  return (
    <Dialog
      title={opening.title}
      size="medium"
      actions={
        <Button kind="primary" onClick={() => stopOpening(editor)}>
          Continue
        </Button>
      }
    >
      <p>Not everything came across:</p>
      <ul className="file-notes" aria-label="Skipped">
        {opening.skipped.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      {currentLevel(editor).source && (
        <p className="muted">
          What a Tiled map holds is kept all the same when you save or export it as it was opened.
        </p>
      )}
    </Dialog>
  );
}

function MissingFiles({ asking }: { readonly asking: Extract<Step, { step: 'asking' }> }) {
  const editor = useEditor();
  const { names, opened, destination, unwanted } = asking;
  const choose = () => openToRead(editor, destination);
  return (
    <Dialog
      title={`This map needs ${counted(names.length, 'more file')}`}
      size="medium"
      onClose={() => stopOpening(editor)}
      actions={
        <>
          {opened && (
            <Button kind="quiet" onClick={() => finishOpening(editor, asking, opened)}>
              Open without {names.length > 1 ? 'them' : 'it'}
            </Button>
          )}
          <Button onClick={() => stopOpening(editor)}>Cancel</Button>
          <Button kind="primary" onClick={choose}>
            Choose files…
          </Button>
        </>
      }
    >
      <p>A browser sees only the files that you give it. Choose these, or drop them here:</p>
      <ul className="file-notes" aria-label="Missing files">
        {names.map((name) => (
          <li key={name}>
            <strong>{name}</strong>
          </li>
        ))}
      </ul>
      {unwanted.length > 0 && (
        <p className="callout warning" role="alert">
          {unwanted.length > 1
            ? `None of those ${unwanted.length} files is`
            : `${unwanted[0]} is not`}{' '}
          what the map asks for. Files are found by name, so rename yours if it is the right one.
        </p>
      )}
    </Dialog>
  );
}
