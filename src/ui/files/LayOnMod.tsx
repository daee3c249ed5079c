import { change } from '../../editor/changes.ts';
import { closeDialog } from '../../editor/dialogs.ts';
import type { Editor } from '../../editor/editor.ts';
import { finishOpening, stopOpening, type Opening } from '../../editor/files/open.ts';
import { currentLevel } from '../../editor/in-view.ts';
import { layOnMod, modLevelOf } from '../../farm/maps/mods.ts';
import { saveOnMod } from '../../formats/stardew/on-mod.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { useEditor } from '../editor-context.ts';

type Laying = Extract<Opening, { step: 'laying' }>;

function lay(editor: Editor, laying: Laying): void {
  const { committed } = editor.document.getState();
  const level = currentLevel(editor);
  const { opened } = laying;
  const map = modLevelOf(opened.game);
  if (!map) return finishOpening(editor, laying, saveOnMod(opened, committed, level));
  closeDialog(editor);
  change(editor, 'Use the mod’s map', (draft) => layOnMod(draft, level.id, opened.game, map));
}

/** A save and a mod's map belong together only if the player says so, as neither names the other. */
export default function LayOnMod({ laying }: { readonly laying: Laying }) {
  const editor = useEditor();
  const { game } = laying.opened;
  const isMap = modLevelOf(game) !== undefined;
  return (
    <Dialog
      title={isMap ? 'Is this the map of your farm?' : 'Is this save played on this map?'}
      size="medium"
      onClose={() => stopOpening(editor)}
      actions={
        <>
          <Button onClick={() => finishOpening(editor, laying, laying.opened)}>
            Open it by itself
          </Button>
          <Button kind="primary" onClick={() => lay(editor, laying)}>
            Lay the farm on the map
          </Button>
        </>
      }
    >
      <p>
        {isMap
          ? `All that stands on “${currentLevel(editor).name}” can stay where it is, with the ground of “${game.name}” beneath it.`
          : `The save can open with the ground of “${currentLevel(editor).name}” beneath its farm. What you have open now stays among your saved games.`}
      </p>
    </Dialog>
  );
}
