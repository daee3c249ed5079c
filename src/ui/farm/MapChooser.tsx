import { FolderOpen } from 'lucide-react';
import { runCommand } from '../../editor/commands/command.ts';
import { getCommand } from '../../editor/commands/table.ts';
import { addFarm } from '../../editor/farm/commands.ts';
import { useFarm } from '../../editor/farm/settings.ts';
import { createFarmGame } from '../../farm/maps/maps.ts';
import { MAP_NAMES, MAP_TITLES } from '../../farm/maps/names.ts';
import { LevelPreview } from '../stage/LevelPreview.tsx';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';

const MAPS = MAP_NAMES.map((map) => ({ map, game: createFarmGame(map) }));

const close = () => useFarm.setState({ dialog: null });

function openSave(): void {
  close();
  runCommand(getCommand('open'));
}

export default function MapChooser() {
  return (
    <Dialog title="Choose a farm" size="large" onClose={close}>
      <div className="callout farm-save">
        <p>
          <strong>Use your real farm.</strong> Open your save, or drop it on the page. It never
          leaves this browser. It is the file named like its folder, in{' '}
          <code>%AppData%\StardewValley\Saves</code> or <code>~/.config/StardewValley/Saves</code>.
        </p>
        <Button kind="primary" icon={FolderOpen} onClick={openSave}>
          Open a save…
        </Button>
      </div>
      <div className="farm-maps">
        {MAPS.map(({ map, game }) => (
          <button key={map} type="button" onClick={() => addFarm(map)}>
            <LevelPreview game={game} side={330} />
            {MAP_TITLES[map]}
          </button>
        ))}
      </div>
      <div className="row">
        <Button onClick={() => addFarm(null)}>Bare soil, to paint by hand</Button>
      </div>
    </Dialog>
  );
}
