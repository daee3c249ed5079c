import { useStore } from 'zustand';
import { SHAPE_NAMES, type ShapeName } from '../../../dungeon/settings.ts';
import { patternFromBits, patternToBits } from '../../../grid/pattern.ts';
import { BUILT_IN_SHAPES, type NamedPattern } from '../../../model/named-patterns.ts';
import { PatternThumbnail } from '../../../ui/controls/PatternThumbnail.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { useLibraryPatterns } from '../../../ui/patterns/use-library.ts';
import { dungeonForm } from '../form.ts';
import { changeSettings } from '../generate.ts';
import { useSettings } from './use-settings.ts';

const SHAPES: Record<ShapeName, { title: string; picture: string }> = {
  rectangle: { title: 'Rectangular', picture: '1111/1111/1111' },
  round: { title: 'Round', picture: '0011100/0111110/1111111/1111111/1111111/0111110/0011100' },
  cross: { title: 'Cross', picture: '0011100/0011100/1111111/1111111/1111111/0011100/0011100' },
  ell: { title: 'L-shaped', picture: '11100/11100/11111/11111/11111' },
};

function toggled<T>(list: readonly T[], member: T): T[] {
  return list.includes(member) ? list.filter((other) => other !== member) : [...list, member];
}

/** Names by the Patterns' text. One that came with a link, or has left the library, is listed too. */
function patternChoices(
  library: readonly NamedPattern[],
  chosen: readonly string[],
): Map<string, string> {
  const named = [...BUILT_IN_SHAPES, ...library];
  const choices = new Map(
    named.map(({ name, pattern }) => [patternToBits(pattern).join('/'), name]),
  );
  for (const text of chosen) if (!choices.has(text)) choices.set(text, 'Pattern');
  return choices;
}

export function ShapeChoices() {
  const editor = useEditor();
  const { shapes, patterns } = useSettings('shapes', 'patterns');
  const problem = useStore(
    dungeonForm(editor),
    ({ problems }) => problems.shapes ?? problems.patterns,
  );
  const choices = patternChoices(useLibraryPatterns(), patterns);
  const toggleShape = (name: ShapeName) =>
    changeSettings(editor, {
      shapes: SHAPE_NAMES.filter((each) => toggled(shapes, name).includes(each)),
    });
  return (
    <>
      <fieldset className="shape-choices choice-grid">
        <legend className="muted">Shapes</legend>
        {SHAPE_NAMES.map((name) => (
          <Shape
            key={name}
            {...SHAPES[name]}
            pressed={shapes.includes(name)}
            onClick={() => toggleShape(name)}
          />
        ))}
      </fieldset>
      <fieldset className="shape-choices choice-grid">
        <legend className="muted">Patterns from the library, at their own size</legend>
        {Array.from(choices, ([text, name]) => (
          <Shape
            key={text}
            title={name}
            picture={text}
            pressed={patterns.includes(text)}
            onClick={() => changeSettings(editor, { patterns: toggled(patterns, text) })}
          />
        ))}
      </fieldset>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}

interface ShapeProps {
  readonly title: string;
  readonly picture: string;
  readonly pressed: boolean;
  readonly onClick: () => void;
}

function Shape({ title, picture, pressed, onClick }: ShapeProps) {
  return (
    <button type="button" title={title} aria-label={title} aria-pressed={pressed} onClick={onClick}>
      <PatternThumbnail pattern={patternFromBits(picture.split('/'))} />
    </button>
  );
}
