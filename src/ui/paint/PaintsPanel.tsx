import { setTool } from '../../editor/gestures.ts';
import { choosePaint, STAMPS, usePaint } from '../../editor/paint/settings.ts';
import { stampTool } from '../../editor/paint/stamp.ts';
import type { Pattern } from '../../grid/pattern.ts';
import { ColorField } from '../controls/ColorField.tsx';
import { PatternThumbnail } from '../controls/PatternThumbnail.tsx';
import { Section } from '../controls/Section.tsx';

const PALETTE = {
  Grass: '#8fbf62',
  Forest: '#47794a',
  Water: '#5b9bd5',
  'Deep water': '#2f5f9e',
  Sand: '#ecd9a0',
  Earth: '#a9774b',
  Wood: '#d3a76e',
  Lava: '#e2572b',
  Snow: '#ffffff',
  'Light stone': '#c9c6bf',
  'Dark stone': '#77746f',
  Black: '#1f1d1a',
  Gold: '#e9b82f',
  Red: '#b8323a',
  Purple: '#7d56a8',
  Teal: '#3aa6a0',
};

export function PaintsPanel() {
  const { medium, paint, stamp, recentColors } = usePaint();
  const swatch = (name: string, color: string) => (
    <button
      key={name}
      type="button"
      className="swatch"
      title={name}
      aria-label={name}
      aria-pressed={medium === 'paint' && paint.color === color}
      style={{ background: color }}
      onClick={() => choosePaint({ color })}
    />
  );
  function chooseStamp(pattern: Pattern): void {
    usePaint.setState({ stamp: pattern });
    setTool(stampTool);
  }
  return (
    <>
      <Section title="Colours">
        <div className="swatches">
          {Object.entries(PALETTE).map(([name, color]) => swatch(name, color))}
        </div>
        <ColorField
          label="Colour"
          value={paint.color}
          onChange={(color) => choosePaint({ color })}
        />
        {recentColors.length > 0 && (
          <div className="swatches">
            {recentColors.map((color) => swatch(`Recent ${color}`, color))}
          </div>
        )}
      </Section>
      <Section title="Patterns">
        <div className="choice-grid">
          {Object.entries(STAMPS).map(([name, pattern]) => (
            <button
              key={name}
              type="button"
              title={name}
              aria-label={name}
              aria-pressed={pattern === stamp}
              onClick={() => chooseStamp(pattern)}
            >
              <PatternThumbnail pattern={pattern} />
            </button>
          ))}
        </div>
      </Section>
    </>
  );
}
