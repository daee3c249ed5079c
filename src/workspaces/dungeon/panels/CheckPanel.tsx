import { BookOpen, ChevronsUpDown, DoorClosed, KeyRound, Spline, Unlink } from 'lucide-react';
import { useDeferredValue, useMemo } from 'react';
import { checkLevel, type Fault } from '../../../dungeon/check.ts';
import type { Editor } from '../../../editor/editor.ts';
import { setFocus } from '../../../editor/in-view.ts';
import { reveal } from '../../../editor/viewport/camera.ts';
import { DANGER, regionOverlay, type Overlay } from '../../../editor/viewport/overlays.ts';
import { growBox } from '../../../grid/cell.ts';
import { uniteAll } from '../../../grid/region.ts';
import { counted, formatNumber } from '../../../model/words.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { useDocument, useEditor, useViewport } from '../../../ui/editor-context.ts';
import { useOverlay } from '../../../ui/stage/use-overlay.ts';
import { connectRooms } from '../generate.ts';

const MAX_LISTED = 200;

const ICONS = {
  unreachable: <Unlink aria-hidden />,
  'door-into-rock': <DoorClosed aria-hidden />,
  'loose-stairs': <ChevronsUpDown aria-hidden />,
  'missing-part': <BookOpen aria-hidden />,
  'loose-key': <KeyRound aria-hidden />,
};

const needsDigging = ({ kind }: Fault) => kind === 'unreachable' || kind === 'door-into-rock';

function highlight(faults: readonly Fault[]): Overlay {
  return regionOverlay(uniteAll(faults.map((fault) => fault.region)), DANGER);
}

function show(editor: Editor, { region, room }: Fault): void {
  if (room !== null) setFocus(editor, { type: 'room', id: room });
  reveal(editor, growBox(region, 2));
}

export function CheckPanel() {
  const editor = useEditor();
  const committed = useDocument((state) => state.committed);
  const levelId = useViewport((state) => state.levelId);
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
          : 'All floor can be reached, and every door, stair and key leads somewhere.'}
      </output>
      {faults.some(needsDigging) && (
        <Button icon={Spline} onClick={() => connectRooms(editor)}>
          Connect rooms
        </Button>
      )}
      <ul className="faults">
        {faults.slice(0, MAX_LISTED).map((fault) => (
          <li key={fault.id}>
            <button type="button" className="row" onClick={() => show(editor, fault)}>
              {ICONS[fault.kind]}
              {fault.text}
            </button>
          </li>
        ))}
      </ul>
      {faults.some(({ kind }) => kind === 'loose-stairs' || kind === 'loose-key') && (
        <p className="muted">
          Choose stairs or a key on the map to link them in the inspector, or to mark stairs as the
          entrance.
        </p>
      )}
      {faults.length > MAX_LISTED && (
        <p className="muted">
          {formatNumber(faults.length - MAX_LISTED)} more are marked on the map.
        </p>
      )}
    </div>
  );
}
