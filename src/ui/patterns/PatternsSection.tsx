import { Pencil, Plus } from 'lucide-react';
import { setTool, useTool } from '../../editor/gestures.ts';
import { chooseStamp, usePaint } from '../../editor/paint/settings.ts';
import { stampTool } from '../../editor/paint/stamp.ts';
import { builtInPatterns, firstStamp } from '../../editor/patterns/built-in.ts';
import { editLibraryPattern, editNewPattern } from '../../editor/patterns/library.ts';
import type { Pattern } from '../../grid/pattern.ts';
import { Button } from '../controls/Button.tsx';
import { Section } from '../controls/Section.tsx';
import { PatternChoices } from './PatternChoices.tsx';
import { useLibraryPatterns, usePatternGrid } from './use-library.ts';

function stampWith(pattern: Pattern): void {
  chooseStamp(pattern);
  setTool(stampTool);
}

export function PatternsSection() {
  const library = useLibraryPatterns();
  const grid = usePatternGrid();
  const { shapes, textures } = builtInPatterns(grid);
  const stamp = usePaint((settings) => settings.stamp) ?? firstStamp(grid);
  const holdsMotif = usePaint(({ medium, motif }) => medium === 'paint' && motif !== null);
  const isStamping = useTool((state) => state.tool === stampTool) && !holdsMotif;
  const shared = { chosen: isStamping ? stamp : null, onChoose: stampWith };
  const index = library.findIndex(({ pattern }) => pattern.rows === stamp.rows);
  return (
    <Section title="Patterns">
      <div className="row">
        <Button icon={Plus} onClick={() => editNewPattern()}>
          New Pattern…
        </Button>
        <Button
          icon={Pencil}
          disabled={!isStamping}
          onClick={() => (index < 0 ? editNewPattern(stamp) : editLibraryPattern(index))}
        >
          {index < 0 ? 'Edit a copy…' : 'Edit…'}
        </Button>
      </div>
      {library.length > 0 && <PatternChoices label="In this game" patterns={library} {...shared} />}
      <PatternChoices label="Built in" patterns={[...shapes, ...textures]} {...shared} />
    </Section>
  );
}
