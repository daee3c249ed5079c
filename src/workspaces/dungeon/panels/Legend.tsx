import { List } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { legendOf, paintLegendSymbol, type LegendEntry } from '../../../draw/legend.ts';
import { lookOf, type Look } from '../../../draw/looks/looks.ts';
import { canvasSurface } from '../../../draw/surfaces/canvas.ts';
import { getLevel } from '../../../model/lookup.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Popover } from '../../../ui/controls/Popover.tsx';
import { useEditorState, useViewport } from '../../../ui/editor-context.ts';

export function Legend() {
  return (
    <Popover label="Legend" trigger={<Button icon={List}>Legend</Button>}>
      <Entries />
    </Popover>
  );
}

function Entries() {
  const game = useEditorState(({ viewport }) => viewport.shownGame());
  const level = getLevel(
    game,
    useViewport((state) => state.levelId),
  );
  const entries = legendOf(game, level);
  if (entries.length === 0) return <p className="muted">This level has no doors or symbols yet.</p>;
  return (
    <ul className="legend">
      {entries.map((entry) => (
        <li key={entry.label} className="row">
          <Swatch entry={entry} look={lookOf(level)} />
          {entry.label}
        </li>
      ))}
    </ul>
  );
}

const SWATCH_PIXELS = 84;
const MAP_UNITS = 1.1;

function Swatch({ entry, look }: { readonly entry: LegendEntry; readonly look: Look }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const scale = SWATCH_PIXELS / MAP_UNITS;
    context.reset();
    context.setTransform(scale, 0, 0, scale, SWATCH_PIXELS / 2, SWATCH_PIXELS / 2);
    paintLegendSymbol(canvasSurface(context), look, entry, { x: 0, y: 0 });
  }, [entry, look]);
  return (
    <canvas
      ref={canvas}
      width={SWATCH_PIXELS}
      height={SWATCH_PIXELS}
      style={{ background: look.floor }}
      aria-hidden
    />
  );
}
