import { ImagePlus } from 'lucide-react';
import { useState } from 'react';
import { skinOf } from '../../../draw/skin/skin.ts';
import { change } from '../../../editor/changes.ts';
import { closeDialog, showDialog } from '../../../editor/dialogs.ts';
import type { Editor } from '../../../editor/editor.ts';
import { takeSkin } from '../../../editor/skins.ts';
import { builtInSkin } from '../../../formats/skins/built-in.ts';
import { clearSkin, skinPictures, skinTileSizes } from '../../../model/edits/skins.ts';
import { findPicture } from '../../../model/lookup.ts';
import { Button, IconButton } from '../../../ui/controls/Button.tsx';
import { SelectField } from '../../../ui/controls/Choices.tsx';
import { Dialog } from '../../../ui/controls/Dialog.tsx';
import { useDocument, useEditor, useViewport } from '../../../ui/editor-context.ts';
import { LevelPreview } from '../../../ui/stage/LevelPreview.tsx';
import { choosePictures } from '../pictures/choose-pictures.ts';
import { paletteState } from '../pictures/palette.ts';
import { PartChooser } from './PartChooser.tsx';
import { PartList } from './PartList.tsx';
import { loadSkin, saveSkin } from './files.ts';
import { SLOT_GROUPS, type Slot } from './parts.ts';
import '../pictures/pictures.css';
import './skin.css';

/** A new sheet is sliced first, and then this dialog comes back. */
function addSheet(editor: Editor): void {
  choosePictures(editor, async ({ addPictureFiles }, files) => {
    await addPictureFiles(editor, files);
    const { committed } = editor.document.getState();
    const added = findPicture(committed, paletteState(editor).getState().fileName ?? '');
    if (!added || added.sheet) return;
    showDialog(editor, 'slice');
    const stop = editor.dialogs.subscribe(({ open }) => {
      stop();
      if (open === null) showDialog(editor, 'skin');
    });
  });
}

export default function SkinDialog() {
  const editor = useEditor();
  const game = useDocument((state) => state.committed);
  const levelId = useViewport((view) => view.levelId);
  const [slot, setSlot] = useState<Slot>(SLOT_GROUPS[0]!.slots[0]!);
  const [fileName, setFileName] = useState(paletteState(editor).getState().fileName);
  const [problem, setProblem] = useState<string | null>(null);
  const skin = skinOf(game.pictures);
  const part = skin.find(slot.name);
  const picture = findPicture(game, fileName ?? '') ?? part?.picture ?? game.pictures[0];
  const isEmpty = skinPictures(game.pictures).length === 0;
  const sizes = skinTileSizes(game.pictures);

  function attempt(work: () => Promise<void>): void {
    setProblem(null);
    work().then(
      () => setFileName(null),
      (error: Error) => setProblem(error.message),
    );
  }

  const actions = (
    <>
      <div className="row skin-files">
        <Button
          kind="quiet"
          disabled={isEmpty}
          onClick={() => change(editor, 'Clear skin', clearSkin)}
        >
          Clear all
        </Button>
        <Button
          kind="quiet"
          onClick={() => attempt(async () => takeSkin(editor, await builtInSkin()))}
        >
          Built-in skin
        </Button>
        <Button kind="quiet" onClick={() => attempt(() => loadSkin(editor))}>
          Load skin…
        </Button>
        <Button kind="quiet" disabled={isEmpty} onClick={() => saveSkin(editor)}>
          Save skin
        </Button>
      </div>
      <Button kind="primary" onClick={() => closeDialog(editor)}>
        Done
      </Button>
    </>
  );

  return (
    <Dialog title="Skin" size="large" actions={actions}>
      {problem && (
        <p className="callout" role="alert">
          {problem}
        </p>
      )}
      <div className="skin-editor">
        <PartList game={game} skin={skin} chosen={slot} onChoose={setSlot} />
        <div className="stack skin-chooser">
          <div className="row skin-sheet">
            {picture && (
              <SelectField
                label="Sheet"
                value={picture.fileName}
                choices={game.pictures.map((it) => ({ value: it.fileName, title: it.fileName }))}
                onChange={setFileName}
              />
            )}
            <IconButton icon={ImagePlus} label="Add a sheet…" onClick={() => addSheet(editor)} />
          </div>
          {picture ? (
            <PartChooser key={slot.name} slot={slot} part={part} picture={picture} />
          ) : (
            <p className="muted">Add a sheet of tiles, or take the built-in skin.</p>
          )}
        </div>
        <div className="stack skin-preview">
          <LevelPreview game={game} levelId={levelId} side={960} />
          {sizes.length > 1 && (
            <p className="callout">
              This skin mixes tiles of {sizes.join(' and ')} px. In Tiled, only those of one size
              can be tile layers, and the others become objects.
            </p>
          )}
        </div>
      </div>
    </Dialog>
  );
}
