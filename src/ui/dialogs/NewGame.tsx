import { useState } from 'react';
import { closeDialog } from '../../editor/dialogs.ts';
import { openGame } from '../../editor/open-game.ts';
import { DEFAULT_GRIDS } from '../../grid/grid.ts';
import { BLANK_LEVEL } from '../../model/blanks.ts';
import { createGame } from '../../model/edits/levels.ts';
import { LIMITS } from '../../model/limits.ts';
import { Button } from '../controls/Button.tsx';
import { Segmented } from '../controls/Choices.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { TextField } from '../controls/TextField.tsx';
import { whenValid } from '../controls/when-valid.ts';
import { useEditor } from '../editor-context.ts';
import { StarterCards } from '../shell/Welcome.tsx';

const GRID_CHOICES = [
  { value: 'square', title: 'Squares' },
  { value: 'hex', title: 'Hexes' },
] as const;

export default function NewGame() {
  const editor = useEditor();
  const [name, setName] = useState('Untitled map');
  const [height, setHeight] = useState(BLANK_LEVEL.height);
  const [width, setWidth] = useState(BLANK_LEVEL.width);
  const [grid, setGrid] = useState<keyof typeof DEFAULT_GRIDS>('square');
  const side = { min: 1, max: LIMITS.levelSide, live: true };

  function create(): void {
    closeDialog(editor);
    openGame(editor, createGame(name, { height, width, grid: DEFAULT_GRIDS[grid] }));
  }

  return (
    <Dialog title="New game" size="large">
      <h3>An empty map</h3>
      <form className="inline-form" onSubmit={whenValid(create)}>
        <TextField label="Name" value={name} onChange={setName} />
        <NumberField label="Rows" {...side} value={height} onChange={setHeight} />
        <NumberField label="Columns" {...side} value={width} onChange={setWidth} />
        <Segmented label="Grid" value={grid} choices={GRID_CHOICES} onChange={setGrid} />
        <Button kind="primary" type="submit">
          Create
        </Button>
      </form>
      <h3>Or a head start</h3>
      <StarterCards />
      <p className="muted">The game that is open now stays in this browser’s library.</p>
    </Dialog>
  );
}
