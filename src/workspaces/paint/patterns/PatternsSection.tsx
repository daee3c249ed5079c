import { Pencil, Plus } from 'lucide-react';
import { useStore } from 'zustand';
import type { Editor } from '../../../editor/editor.ts';
import { builtInPatterns, firstStamp } from '../../../editor/patterns/built-in.ts';
import { editLibraryPattern, editNewPattern } from '../../../editor/patterns/library.ts';
import { setTool } from '../../../editor/tools/gestures.ts';
import type { Pattern } from '../../../grid/pattern.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Section } from '../../../ui/controls/Section.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { PatternChoices } from '../../../ui/patterns/PatternChoices.tsx';
import { useLibraryPatterns, usePatternGrid } from '../../../ui/patterns/use-library.ts';
import { chooseStamp, paintSettings } from '../settings.ts';
import { stampTool } from '../tools/stamp.ts';

function stampWith(editor: Editor, pattern: Pattern): void {
  chooseStamp(editor, pattern);
  setTool(editor, stampTool);
}

export function PatternsSection() {
  const editor = useEditor();
  const library = useLibraryPatterns();
  const grid = usePatternGrid();
  const { shapes, textures } = builtInPatterns(grid);
  const stampPattern =
    useStore(paintSettings(editor), (settings) => settings.stampPattern) ?? firstStamp(grid);
  const holdsStamp = useStore(
    paintSettings(editor),
    ({ paintMode, stamp }) => paintMode === 'paint' && stamp !== null,
  );
  const isStamping = useStore(editor.tools, (state) => state.tool === stampTool) && !holdsStamp;
  const shared = {
    chosen: isStamping ? stampPattern : null,
    onChoose: (pattern: Pattern) => stampWith(editor, pattern),
  };
  const index = library.findIndex(({ pattern }) => pattern.rows === stampPattern.rows);
  return (
    <Section title="Patterns">
      <div className="row">
        <Button icon={Plus} onClick={() => editNewPattern(editor)}>
          New Pattern…
        </Button>
        <Button
          icon={Pencil}
          disabled={!isStamping}
          onClick={() =>
            index < 0 ? editNewPattern(editor, stampPattern) : editLibraryPattern(editor, index)
          }
        >
          {index < 0 ? 'Edit a copy…' : 'Edit…'}
        </Button>
      </div>
      {library.length > 0 && <PatternChoices label="In this game" patterns={library} {...shared} />}
      <PatternChoices label="Built in" patterns={[...shapes, ...textures]} {...shared} />
    </Section>
  );
}
