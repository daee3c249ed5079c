import { setTool, useTool } from '../../editor/gestures.ts';
import { handTool } from '../../editor/hand.ts';
import { inspectTool } from '../../editor/inspect-tool.ts';
import { brushTool } from '../../editor/paint/brush.ts';
import { choosePaint, usePaint } from '../../editor/paint/settings.ts';
import { PALETTE } from '../../model/palette.ts';
import { BUILD_TOOLS } from '../build/tools.ts';
import { ColorField } from '../controls/ColorField.tsx';
import { Section } from '../controls/Section.tsx';
import { PatternsSection } from '../patterns/PatternsSection.tsx';

/** Tools that have no use for a colour, and give way to the brush when one is picked. */
const COLORLESS = new Set([inspectTool, handTool, ...BUILD_TOOLS.map(({ tool }) => tool)]);

function takeColor(color: string): void {
  choosePaint({ color });
  if (COLORLESS.has(useTool.getState().tool)) setTool(brushTool);
}

export function PaintsPanel() {
  const { medium, paint, motif, lastColor, recentColors } = usePaint();
  const swatch = (name: string, color: string) => (
    <button
      key={name}
      type="button"
      className="swatch"
      title={name}
      aria-label={name}
      aria-pressed={medium === 'paint' && !motif && paint.color === color}
      style={{ background: color }}
      onClick={() => takeColor(color)}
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
          onChange={(color) => choosePaint({ color })}
        />
        {recentColors.length > 0 && (
          <div className="swatches">
            {recentColors.map((color) => swatch(`Recent ${color}`, color))}
          </div>
        )}
      </Section>
      <PatternsSection />
    </>
  );
}
