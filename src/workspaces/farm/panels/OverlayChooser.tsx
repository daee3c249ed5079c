import { Layers } from 'lucide-react';
import { useStore } from 'zustand';
import type { Art } from '../../../draw/farm/art.ts';
import { CHANGE_ART } from '../../../draw/farm/changes.ts';
import { GROUND_COLORS } from '../../../draw/farm/loader.ts';
import {
  OVERLAY_NAMES,
  OVERLAYS,
  type OverlayName,
  type OverlayStyle,
} from '../../../draw/farm/overlays.ts';
import { box } from '../../../draw/farm/icon-shapes.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Checkbox } from '../../../ui/controls/Choices.tsx';
import { Popover } from '../../../ui/controls/Popover.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { farmSettings } from '../settings.ts';
import { ArtIcon } from './ArtIcon.tsx';

/** One tile of soil under an overlay. */
function sampleOf({ tint, border, mark = [] }: OverlayStyle): Art {
  const tile = box(0, 0, 24, 24);
  const dashes = 'M2 2h4m5 0h2m5 0h4v4m0 5v2m0 5v4h-4m-5 0h-2m-5 0H2v-4m0-5v-2m0-5V2';
  return [
    { path: tile, fill: GROUND_COLORS.soil, outline: false },
    { path: tile, fill: tint ?? '#00000000', outline: false },
    ...(border
      ? [{ path: border.dash ? dashes : box(1, 1, 22, 22), line: border.color, width: 2 }]
      : []),
    ...mark,
  ];
}

/** Switches for the overlays, and their legend. */
export function OverlayChooser() {
  const editor = useEditor();
  const hidden = useStore(farmSettings(editor), (settings) => settings.hiddenOverlays);
  const showsChanges = useStore(farmSettings(editor), (settings) => settings.showsChanges);
  const show = (name: OverlayName, shown: boolean) =>
    farmSettings(editor).setState({
      hiddenOverlays: shown ? hidden.filter((other) => other !== name) : [...hidden, name],
    });
  return (
    <Popover label="Overlays" trigger={<Button icon={Layers}>Overlays</Button>}>
      {OVERLAY_NAMES.map((name) => (
        <div key={name} className="farm-legend">
          <Checkbox
            label={OVERLAYS[name].title}
            checked={!hidden.includes(name)}
            onChange={(shown) => show(name, shown)}
          />
          <ArtIcon art={sampleOf(OVERLAYS[name])} />
        </div>
      ))}
      <div className="farm-legend">
        <Checkbox
          label="Moved or new"
          checked={showsChanges}
          onChange={(shown) => farmSettings(editor).setState({ showsChanges: shown })}
        />
        <ArtIcon art={sampleOf({ mark: CHANGE_ART })} />
      </div>
    </Popover>
  );
}
