import { change } from '../../../editor/changes.ts';
import { currentPlan } from '../../../editor/in-view.ts';
import { keyOfEdge, setMarks } from '../../../model/edits/marks.ts';
import { roomLabel } from '../../../model/labels.ts';
import { getRoom } from '../../../model/lookup.ts';
import {
  createDoor,
  describeDoor,
  DOOR_FLAGS,
  DOOR_KINDS,
  type Door,
  type DoorKind,
  type EdgeMark,
} from '../../../model/marks.ts';
import type { Game, Level } from '../../../model/records.ts';
import { capitalised } from '../../../model/words.ts';
import { otherLeaf } from '../../../plan/double-doors.ts';
import { Checkbox, SelectField, titled } from '../../controls/Choices.tsx';
import { Fact } from '../../controls/Field.tsx';
import { Section } from '../../controls/Section.tsx';
import { TextField } from '../../controls/TextField.tsx';
import { useEditor } from '../../editor-context.ts';
import { LinkField } from './LinkField.tsx';
import { PropertyFields } from './PropertyFields.tsx';
import { fieldSetter } from './field-setter.ts';

const KINDS = [...DOOR_KINDS, 'wall', 'opening', 'window'] as const;
const FLAGS = [...DOOR_FLAGS, 'trapped', 'double'] as const;

/** Another kind of door keeps what was set by hand, and takes that kind's defaults for the rest. */
function rebuilt(door: Door, kind: DoorKind): Door {
  const [was, fresh] = [createDoor(door.kind), createDoor(kind)];
  const material = door.material === was.material ? fresh.material : door.material;
  return {
    ...door,
    kind,
    material,
    closed: door.closed === was.closed ? fresh.closed : door.closed,
  };
}

function withKind(mark: EdgeMark, kind: (typeof KINDS)[number]): EdgeMark {
  const { row, col, side, room, slant } = mark;
  const place = { row, col, side, room, ...(slant !== undefined && { slant }) };
  if (kind === 'wall' || kind === 'opening' || kind === 'window') return { ...place, kind };
  const door = mark.kind === 'door' ? rebuilt(mark.door, kind) : createDoor(kind);
  return { ...place, kind: 'door', door };
}

interface Props {
  readonly game: Game;
  readonly level: Level;
  readonly mark: EdgeMark;
}

export function MarkFields({ game, level, mark }: Props) {
  const editor = useEditor();
  const door = mark.kind === 'door' ? mark.door : null;
  const owner = mark.room === null ? null : getRoom(game, mark.room);
  // The two leaves of a double door are edited as one.
  const leaves = () => [mark, otherLeaf(currentPlan(editor), mark) ?? []].flat();
  const set = fieldSetter(editor, 'door', keyOfEdge(mark), (draft, _key, fields: Partial<Door>) => {
    const changed = leaves().flatMap((leaf) =>
      leaf.kind === 'door' ? { ...leaf, door: { ...leaf.door, ...fields } } : [],
    );
    setMarks(draft, level.id, changed);
  });
  return (
    <fieldset disabled={owner?.locked}>
      <Section title={capitalised(door ? describeDoor(door) : mark.kind)}>
        <SelectField
          label="Kind"
          value={door?.kind ?? mark.kind}
          choices={titled(KINDS)}
          onChange={(kind) =>
            change(editor, 'Edit door', (draft) =>
              setMarks(
                draft,
                level.id,
                leaves().map((leaf) => withKind(leaf, kind)),
              ),
            )
          }
        />
        {door && (
          <>
            <TextField
              label="Material"
              value={door.material}
              onChange={(material) => set({ material })}
            />
            <div className="pair">
              {FLAGS.map((flag) => (
                <Checkbox
                  key={flag}
                  label={capitalised(flag)}
                  checked={door[flag]}
                  onChange={(on) => set({ [flag]: on })}
                />
              ))}
            </div>
            <TextField
              label="Notes"
              multiline
              value={door.notes}
              onChange={(notes) => set({ notes })}
            />
            {(door.locked || door.link !== null) && (
              <LinkField label="Its key" game={game} from={{ level: level.id, mark }} />
            )}
          </>
        )}
        {owner && (
          <Fact label="Belongs to">
            {roomLabel(owner) + (owner.locked ? ', which is locked' : '')}
          </Fact>
        )}
      </Section>
      {door && (
        <PropertyFields
          properties={door.properties}
          onChange={(properties) => set({ properties })}
        />
      )}
    </fieldset>
  );
}
