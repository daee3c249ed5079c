import { useState } from 'react';
import { useStore } from 'zustand';
import { closeDialog } from '../../../editor/dialogs.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import {
  deletePattern,
  MAX_PATTERN_SIDE,
  patternEditing,
} from '../../../editor/patterns/library.ts';
import { gridOf } from '../../../grid/grid.ts';
import { patternToBits, resizePattern, type Pattern } from '../../../grid/pattern.ts';
import { readTypedPattern } from '../../../grid/typed-pattern.ts';
import { BitsField } from '../../../ui/controls/BitsField.tsx';
import { Button } from '../../../ui/controls/Button.tsx';
import { Dialog } from '../../../ui/controls/Dialog.tsx';
import { NumberField } from '../../../ui/controls/NumberField.tsx';
import { PatternThumbnail } from '../../../ui/controls/PatternThumbnail.tsx';
import { TextField } from '../../../ui/controls/TextField.tsx';
import { whenValid } from '../../../ui/controls/when-valid.ts';
import { useEditor } from '../../../ui/editor-context.ts';
import { PatternGrid } from './PatternGrid.tsx';
import { savePattern } from './save.ts';
import '../../../ui/patterns/patterns.css';

/** Beyond this, cells are too small to click. */
const MAX_CLICKED_SIDE = 48;

const textOf = (pattern: Pattern) => patternToBits(pattern).join('\n');

export default function PatternDialog() {
  const editor = useEditor();
  const opened = useStore(patternEditing(editor));
  const [name, setName] = useState(opened.name);
  const [pattern, setPattern] = useState(opened.pattern);
  const [text, setText] = useState(() => textOf(opened.pattern));
  const [problem, setProblem] = useState<string | null>(null);
  const { index } = opened;

  function draw(next: Pattern): void {
    setPattern(next);
    setText(textOf(next));
    setProblem(null);
  }

  function type(next: string): void {
    const reading = readTypedPattern(next, MAX_PATTERN_SIDE);
    setText(next);
    setProblem(null);
    if (typeof reading !== 'string') setPattern(reading);
  }

  /** A half-typed row is no mistake, so the text is judged only when it is saved. */
  function check(): boolean {
    const reading = readTypedPattern(text, MAX_PATTERN_SIDE);
    setProblem(typeof reading === 'string' ? reading : null);
    return typeof reading !== 'string';
  }

  const save = () => check() && savePattern(editor, { name: name.trim() || opened.name, pattern });
  const side = { min: 1, max: MAX_PATTERN_SIDE };
  return (
    <Dialog title={index === null ? 'New Pattern' : 'Edit Pattern'} size="medium">
      <form className="stack" onSubmit={whenValid(save)}>
        <div className="pattern-editor">
          {Math.max(pattern.height, pattern.width) > MAX_CLICKED_SIDE ? (
            <PatternThumbnail pattern={pattern} />
          ) : (
            <PatternGrid
              grid={gridOf(currentLevel(editor).grid)}
              pattern={pattern}
              onChange={draw}
            />
          )}
          <div className="stack">
            <TextField label="Name" value={name} onChange={setName} />
            <NumberField
              {...side}
              label="Rows"
              value={pattern.height}
              onChange={(rows) => draw(resizePattern(pattern, rows, pattern.width))}
            />
            <NumberField
              {...side}
              label="Columns"
              value={pattern.width}
              onChange={(cols) => draw(resizePattern(pattern, pattern.height, cols))}
            />
            <BitsField text={text} problem={problem} onChange={type} />
          </div>
        </div>
        <p className="muted">Click or drag over the cells, or paste rows of ones and zeroes.</p>
        <div className="dialog-actions">
          {index !== null && (
            <Button kind="danger" className="at-start" onClick={() => deletePattern(editor, index)}>
              Delete Pattern
            </Button>
          )}
          <Button onClick={() => closeDialog(editor)}>Cancel</Button>
          <Button kind="primary" type="submit">
            Save Pattern
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
