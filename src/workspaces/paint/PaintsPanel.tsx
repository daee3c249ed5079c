import { useStore } from 'zustand';
import type { Editor } from '../../editor/editor.ts';
import { setTool } from '../../editor/tools/gestures.ts';
import { handTool } from '../../editor/tools/hand.ts';
import { inspectTool } from '../../editor/tools/point.ts';
import type { Paint } from '../../model/edits/paint.ts';
import { PALETTE } from '../../model/palette.ts';
import { ColorField } from '../../ui/controls/ColorField.tsx';
import { Section } from '../../ui/controls/Section.tsx';
import { useEditor } from '../../ui/editor-context.ts';
import { BUILD_TOOLS } from './build/tools.ts';
import { MaterialSections } from './materials/MaterialSections.tsx';
import { PatternsSection } from './patterns/PatternsSection.tsx';
import { choosePaint, paintSettings } from './settings.ts';
import { brushTool } from './tools/brush.ts';

/** Tools that have no use for a colour, and give way to the brush when one is picked. */
const COLORLESS = new Set([inspectTool, handTool, ...BUILD_TOOLS.flat().map(({ tool }) => tool)]);

function take(editor: Editor, paint: Partial<Paint>): void {
  choosePaint(editor, paint);
  if (COLORLESS.has(editor.tools.getState().tool)) setTool(editor, brushTool);
}

export function PaintsPanel() {
  const editor = useEditor();
  const { paintMode, paint, stamp, lastColor, recentColors } = useStore(paintSettings(editor));
  const swatch = (name: string, color: string) => (
    <button
      key={name}
      type="button"
      className="swatch"
      title={name}
      aria-label={name}
      aria-pressed={paintMode === 'paint' && !stamp && paint.color === color}
      style={{ background: color }}
      onClick={() => take(editor, { color })}
    />
  );
  return (
    <>
      <Section title="Colours">
        <div className="swatches">
          {Object.entries(PALETTE).map(([name, color]) => swatch(name, color))}
        </div>
        <ColorField
          label="Colour"
          value={paint.color ?? lastColor}
          onChange={(color) => choosePaint(editor, { color })}
        />
        {recentColors.length > 0 && (
          <div className="swatches">
            {recentColors.map((color) => swatch(`Recent ${color}`, color))}
          </div>
        )}
      </Section>
      <MaterialSections onChoose={(material) => take(editor, { material })} />
      <PatternsSection />
    </>
  );
}
