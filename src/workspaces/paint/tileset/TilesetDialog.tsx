import { Redo2, Undo2 } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { tinykeys } from 'tinykeys';
import { redo, undo } from '../../../editor/changes.ts';
import { closeDialog } from '../../../editor/dialogs.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { gridOf } from '../../../grid/grid.ts';
import { findPicture } from '../../../model/lookup.ts';
import { idOfTile } from '../../../model/terrain/members.ts';
import { Button, IconButton } from '../../../ui/controls/Button.tsx';
import { Segmented } from '../../../ui/controls/Choices.tsx';
import { Dialog } from '../../../ui/controls/Dialog.tsx';
import { useDocument, useEditor } from '../../../ui/editor-context.ts';
import { NewTerrainTab } from './NewTerrainTab.tsx';
import { openTileset } from './open-tileset.ts';
import { tilesetRequest } from '../../../editor/tileset-request.ts';
import { TerrainsTab } from './TerrainsTab.tsx';
import { TilesTab } from './TilesTab.tsx';
import './tileset.css';

const TABS = [
  { value: 'tiles', title: 'Tiles' },
  { value: 'terrains', title: 'Terrains' },
  { value: 'new-terrain', title: 'New terrain' },
] as const;

/** The map is out of sight, so only steps in the tileset are undone from here. */
function stepsOf(editor: Editor) {
  const { past, future } = editor.document.getState().history;
  const [canUndo, canRedo] = [past, future].map((steps) => steps.at(-1)?.label === 'Edit tileset');
  return { canUndo, canRedo };
}

export default function TilesetDialog() {
  const editor = useEditor();
  const { pictures } = useDocument((state) => state.committed);
  const [request] = useState(() => tilesetRequest(editor).getState());
  const [tab, setTab] = useState(request.tab);
  const picture = findPicture({ pictures }, request.fileName);
  const grid = gridOf(currentLevel(editor).grid);
  const open = useMemo(
    () => picture && openTileset(pictures, picture, grid),
    [pictures, picture, grid],
  );
  const { canUndo, canRedo } = stepsOf(editor);

  useEffect(() => {
    const when = (can: 'canUndo' | 'canRedo', run: typeof undo) => (event: KeyboardEvent) => {
      event.preventDefault();
      if (stepsOf(editor)[can]) run(editor);
    };
    const again = when('canRedo', redo);
    return tinykeys(window, {
      '$mod+z': when('canUndo', undo),
      '$mod+Shift+z': again,
      '$mod+y': again,
    });
  }, [editor]);

  if (!picture || !open) return null;
  const place = open.placeOf(idOfTile(picture, request.tile) ?? 0) ?? { row: 0, col: 0 };
  return (
    <Dialog title={`Tileset “${open.tileset.name || picture.fileName}”`} size="large">
      <div className="row tileset-bar">
        <Segmented
          label="Part of the tileset"
          value={tab}
          choices={picture.sheet ? TABS : TABS.slice(0, picture.tileset?.firstId ? 2 : 1)}
          onChange={setTab}
        />
        <IconButton icon={Undo2} label="Undo" disabled={!canUndo} onClick={() => undo(editor)} />
        <IconButton icon={Redo2} label="Redo" disabled={!canRedo} onClick={() => redo(editor)} />
        {tab !== 'new-terrain' && <Button onClick={() => closeDialog(editor)}>Done</Button>}
      </div>
      <div className="tileset-editor">
        {tab === 'tiles' && <TilesTab open={open} first={{ ...place, height: 1, width: 1 }} />}
        {tab === 'terrains' && <TerrainsTab open={open} />}
        {tab === 'new-terrain' && <NewTerrainTab open={open} />}
      </div>
    </Dialog>
  );
}
