import { ImagePlus } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import { skinOf } from '../../../draw/skin/skin.ts';
import { change } from '../../../editor/changes.ts';
import { closeDialog } from '../../../editor/dialogs.ts';
import { takeSkin } from '../../../editor/skins.ts';
import { editTileset } from '../../../editor/tileset-request.ts';
import { builtInSkin } from '../../../formats/skins/built-in.ts';
import { gridOf } from '../../../grid/grid.ts';
import { clearSkin, keepSkinOf, skinPictures, skinTileSizes } from '../../../model/edits/skins.ts';
import { findPicture, getLevel } from '../../../model/lookup.ts';
import { Button, IconButton } from '../../../ui/controls/Button.tsx';
import { SelectField } from '../../../ui/controls/Choices.tsx';
import { Dialog } from '../../../ui/controls/Dialog.tsx';
import { useDocument, useEditor, useViewport } from '../../../ui/editor-context.ts';
import { LevelPreview } from '../../../ui/stage/LevelPreview.tsx';
import { PartChooser } from './PartChooser.tsx';
import { PartList } from './PartList.tsx';
import { detour, skinChoice } from './choice.ts';
import { addSheet, loadSkin, saveSkin } from './files.ts';
import '../pictures/pictures.css';
import './skin.css';

export default function SkinDialog() {
  const editor = useEditor();
  const game = useDocument((state) => state.committed);
  const levelId = useViewport((view) => view.levelId);
  const { slot, fileName } = useStore(skinChoice(editor));
  const setFileName = (name: string | null) => skinChoice(editor).setState({ fileName: name });
  const [problem, setProblem] = useState<string | null>(null);
  const grid = gridOf(getLevel(game, levelId).grid);
  const skin = skinOf(game.pictures, grid);
  const part = skin.find(slot.name);
  const picture = findPicture(game, fileName ?? '') ?? part?.picture ?? game.pictures.at(-1);
  const isEmpty = skinPictures(game.pictures).length === 0;
  const sizes = skinTileSizes(game.pictures, grid);

  function newTerrain(sheet: string): void {
    detour(editor, () => editTileset(editor, { fileName: sheet, tile: null, tab: 'new-terrain' }));
  }

  /** The work may give the name of a sheet that it added. */
  function attempt(work: () => Promise<string | void>): void {
    setProblem(null);
    work().then(
      (added) => setFileName(added ?? null),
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
        <PartList
          game={game}
          skin={skin}
          chosen={slot}
          onChoose={(chosen) => skinChoice(editor).setState({ slot: chosen })}
        />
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
            <IconButton
              icon={ImagePlus}
              label="Add a sheet…"
              onClick={() => attempt(() => addSheet(editor))}
            />
            {picture?.sheet && (
              <Button kind="quiet" onClick={() => newTerrain(picture.fileName)}>
                New terrain…
              </Button>
            )}
          </div>
          {picture ? (
            <PartChooser key={slot.name} {...{ slot, part, picture, grid }} />
          ) : (
            <p className="muted">Add a sheet of tiles, or take the built-in skin.</p>
          )}
        </div>
        <div className="stack skin-preview">
          <LevelPreview game={game} levelId={levelId} side={960} />
          {skin.tiling.isBricks && (
            <p className="muted">
              This skin has no tiles for these hexes, so its square ones are laid like bricks.
            </p>
          )}
          {sizes.length > 1 && (
            <div className="stack callout">
              <p>
                This skin mixes tiles of {sizes.join(' and ')} px. In Tiled, only those of one size
                can be tile layers, and the others become objects.
              </p>
              {picture?.skin?.length ? (
                <Button
                  onClick={() =>
                    change(editor, 'Change skin', (draft) => keepSkinOf(draft, picture.fileName))
                  }
                >
                  Keep only this sheet’s parts
                </Button>
              ) : null}
            </div>
          )}
        </div>
      </div>
    </Dialog>
  );
}
