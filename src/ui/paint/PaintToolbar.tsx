import { usePaint } from '../../editor/paint/settings.ts';
import { useEditor } from '../../editor/store.ts';
import { roomLabel } from '../../model/labels.ts';
import { Segmented } from '../controls/Choices.tsx';

const MEDIA = [
  { value: 'room', title: 'Floor' },
  { value: 'hallway', title: 'Hallway' },
  { value: 'paint', title: 'Colour' },
] as const;

export function PaintToolbar() {
  const medium = usePaint((settings) => settings.medium);
  const active = useEditor(({ game, roomId }) =>
    roomId === null ? null : roomLabel(game.rooms.records[roomId]!),
  );
  return (
    <>
      <Segmented
        label="Paint with"
        value={medium}
        choices={MEDIA}
        onChange={(next) => usePaint.setState({ medium: next })}
      />
      {active && (
        <span className="muted toolbar-end">
          Active room <span className="badge">{active}</span>
        </span>
      )}
    </>
  );
}
