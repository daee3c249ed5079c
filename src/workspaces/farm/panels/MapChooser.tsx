import { FolderOpen } from 'lucide-react';
import { closeDialog } from '../../../editor/dialogs.ts';
import type { Editor } from '../../../editor/editor.ts';
import { openToRead } from '../../../editor/files/commands.ts';
import { createFarmGame } from '../../../farm/maps/maps.ts';
import { MAP_NAMES, MAP_TITLES } from '../../../farm/maps/names.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Dialog } from '../../../ui/controls/Dialog.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { LevelPreview } from '../../../ui/stage/LevelPreview.tsx';
import { addFarm } from '../commands.ts';

const MAPS = MAP_NAMES.map((map) => ({ map, game: createFarmGame(map) }));

function openSave(editor: Editor): void {
  closeDialog(editor);
  openToRead(editor, 'game');
}

export default function MapChooser() {
  const editor = useEditor();
  return (
    <Dialog title="Choose a farm" size="large">
      <div className="callout farm-save">
        <p>
          <strong>Use your real farm.</strong> Open your save, or drop it on the page. It never
          leaves this browser. It is the file named like its folder, in{' '}
          <code>%AppData%\StardewValley\Saves</code> or <code>~/.config/StardewValley/Saves</code>.
          On a modded map, choose the mod’s <code>.tmx</code> file with it, or open that by itself.
        </p>
        <Button kind="primary" icon={FolderOpen} onClick={() => openSave(editor)}>
          Open a save…
        </Button>
      </div>
      <div className="farm-maps">
        {MAPS.map(({ map, game }) => (
          <button key={map} type="button" onClick={() => addFarm(editor, map)}>
            <LevelPreview game={game} side={330} />
            {MAP_TITLES[map]}
          </button>
        ))}
      </div>
      <div className="row">
        <Button onClick={() => addFarm(editor, null)}>Bare soil, to paint by hand</Button>
      </div>
    </Dialog>
  );
}
