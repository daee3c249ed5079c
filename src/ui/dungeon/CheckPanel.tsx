import { DoorClosed, Spline, Unlink } from 'lucide-react';
import { useDeferredValue, useMemo } from 'react';
import { checkLevel, type Fault } from '../../dungeon/check.ts';
import { reveal } from '../../editor/camera.ts';
import { connectRooms } from '../../editor/dungeon/generate.ts';
import { DANGER, regionOverlay, type Overlay } from '../../editor/overlays.ts';
import { setFocus, useEditor } from '../../editor/store.ts';
import { boxesOverlap, growBox } from '../../grid/cell.ts';
import { counted, formatNumber } from '../../model/words.ts';
import { useOverlay } from '../stage/use-overlay.ts';
import { Button } from '../controls/Button.tsx';

const MAX_LISTED = 200;

function highlight(faults: readonly Fault[]): Overlay {
  return (scene) => {
    for (const { region } of faults) {
      if (boxesOverlap(region, scene.area)) regionOverlay(region, DANGER)(scene);
    }
  };
}

function show({ region, room }: Fault): void {
  if (room !== null) setFocus({ type: 'room', id: room });
  reveal(growBox(region, 2));
}

export function CheckPanel() {
  const committed = useEditor((state) => state.committed);
  const levelId = useEditor((state) => state.levelId);
  const subject = useDeferredValue(useMemo(() => ({ committed, levelId }), [committed, levelId]));
  const faults = useMemo(() => checkLevel(subject.committed, subject.levelId), [subject]);
  useOverlay(useMemo(() => highlight(faults), [faults]));

  return (
    <div className="dungeon-panel stack">
      <output
        className={faults.length > 0 ? 'callout warning' : 'callout good'}
        aria-label="Findings"
      >
        {faults.length > 0
          ? `${counted(faults.length, 'problem')} on this level.`
          : 'All floor can be reached, and no door leads into rock.'}
      </output>
      {faults.length > 0 && (
        <Button icon={Spline} onClick={connectRooms}>
          Connect rooms
        </Button>
      )}
      <ul className="faults">
        {faults.slice(0, MAX_LISTED).map((fault) => (
          <li key={fault.id}>
            <button type="button" className="row" onClick={() => show(fault)}>
              {fault.kind === 'unreachable' ? <Unlink aria-hidden /> : <DoorClosed aria-hidden />}
              {fault.text}
            </button>
          </li>
        ))}
      </ul>
      {faults.length > MAX_LISTED && (
        <p className="muted">
          {formatNumber(faults.length - MAX_LISTED)} more are marked on the map.
        </p>
      )}
    </div>
  );
}
