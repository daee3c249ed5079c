import { useState } from 'react';
import { closeDialog } from '../../editor/dialogs.ts';
import { currentLevel } from '../../editor/in-view.ts';
import { cropWarning, resizeTo } from '../../editor/level-shape.ts';
import { LIMITS } from '../../model/limits.ts';
import { formatNumber } from '../../model/words.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { whenValid } from '../controls/when-valid.ts';
import { useEditor, useEditorState } from '../editor-context.ts';

const SIDES = ['Top', 'Bottom', 'Left', 'Right'] as const;

export default function ResizeLevel() {
  const editor = useEditor();
  const level = useEditorState(currentLevel);
  const [added, setAdded] = useState({ Top: 0, Bottom: 0, Left: 0, Right: 0 });
  const height = level.height + added.Top + added.Bottom;
  const width = level.width + added.Left + added.Right;
  const box = { row: 0 - added.Top, col: 0 - added.Left, height, width };
  const possible = Math.min(height, width) >= 1 && Math.max(height, width) <= LIMITS.levelSide;
  const warning = possible
    ? cropWarning(editor, box)
    : `A level has 1 to ${formatNumber(LIMITS.levelSide)} cells a side.`;

  function resize(): void {
    closeDialog(editor);
    resizeTo(editor, box);
  }

  return (
    <Dialog title="Resize level">
      <form className="stack" onSubmit={whenValid(resize)}>
        <p className="muted">Cells to add on each side. A negative number takes them away.</p>
        <div className="pair">
          {SIDES.map((side) => (
            <NumberField
              key={side}
              live
              label={side}
              value={added[side]}
              onChange={(cells) => setAdded({ ...added, [side]: cells })}
            />
          ))}
        </div>
        <p>
          {level.height} rows × {level.width} columns becomes{' '}
          <strong>
            {height} × {width}
          </strong>
          .
        </p>
        {warning && (
          <p className="callout warning" role="alert">
            {warning}
          </p>
        )}
        <div className="dialog-actions">
          <Button onClick={() => closeDialog(editor)}>Cancel</Button>
          <Button kind="primary" type="submit" disabled={!possible}>
            {warning && possible ? 'Crop and resize' : 'Resize'}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
