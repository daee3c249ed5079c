import { choosePaint, usePaint } from '../../editor/paint/settings.ts';
import { ColorField } from '../controls/ColorField.tsx';
import { Section } from '../controls/Section.tsx';
import { PatternsSection } from '../patterns/PatternsSection.tsx';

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
      onClick={() => choosePaint({ color })}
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
