import { Ban, ChevronDown } from 'lucide-react';
import { useStore } from 'zustand';
import { builtInPatterns } from '../../../editor/patterns/built-in.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Checkbox } from '../../../ui/controls/Choices.tsx';
import { Popover } from '../../../ui/controls/Popover.tsx';
import { percent, Slider } from '../../../ui/controls/Slider.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { PatternChoices } from '../../../ui/patterns/PatternChoices.tsx';
import { useLibraryPatterns, usePatternGrid } from '../../../ui/patterns/use-library.ts';
import { paintSettings } from '../settings.ts';

/** The toolbar's button for what thins a stroke out. It names whatever is switched on. */
export function TextureChooser() {
  const editor = useEditor();
  const set = paintSettings(editor).setState;

  const { texture, density, shuffle } = useStore(paintSettings(editor));
  const { shapes, textures } = builtInPatterns(usePatternGrid());
  const patterns = [...useLibraryPatterns(), ...textures, ...shapes];
  const name = patterns.find(({ pattern }) => pattern.rows === texture?.rows)?.name ?? 'Pattern';
  const switchedOn = [texture && name, density < 1 && percent(density), shuffle && 'Shuffled']
    .filter(Boolean)
    .join(', ');
  return (
    <Popover
      label="Texture and scatter"
      trigger={
        <Button className="texture-button">
          {switchedOn ? 'Texture' : 'Texture and scatter'}
          {switchedOn && <span className="badge">{switchedOn}</span>}
          <ChevronDown aria-hidden />
        </Button>
      }
    >
      <Slider
        label="Density"
        min={0.02}
        max={1}
        step={0.02}
        format={percent}
        value={density}
        onChange={(next) => set({ density: next })}
      />
      <Checkbox
        label="Shuffle the tiles of a block"
        checked={shuffle}
        onChange={(next) => set({ shuffle: next })}
      />
      <PatternChoices
        label="Repeat a Pattern as a texture"
        patterns={patterns}
        chosen={texture}
        onChoose={(next) => set({ texture: next.rows === texture?.rows ? null : next })}
      >
        <button
          type="button"
          title="No texture"
          aria-label="No texture"
          aria-pressed={!texture}
          className="no-texture"
          onClick={() => set({ texture: null })}
        >
          <Ban aria-hidden />
        </button>
      </PatternChoices>
    </Popover>
  );
}
