import { change, pickedByName } from '../../../editor/changes.ts';
import { setFocus } from '../../../editor/in-view.ts';
import { countCells } from '../../../grid/pattern.ts';
import { setRoomKind } from '../../../model/edits/reshape.ts';
import { moveRoomToLevel, updateRoom } from '../../../model/edits/rooms.ts';
import { updateTilex } from '../../../model/edits/tilexes.ts';
import { levelLabel } from '../../../model/labels.ts';
import { WALL_MATERIALS, wallMaterialOf } from '../../../model/look-settings.ts';
import { floorRegion, levelsOf, mainTilex } from '../../../model/lookup.ts';
import {
  ROOM_KINDS,
  WALL_STYLES,
  type Game,
  type Room,
  type Tilex,
} from '../../../model/records.ts';
import { counted } from '../../../model/words.ts';
import { Checkbox, SelectField, titled } from '../../controls/Choices.tsx';
import { ColorField } from '../../controls/ColorField.tsx';
import { Fact } from '../../controls/Field.tsx';
import { Section } from '../../controls/Section.tsx';
import { percent, Slider } from '../../controls/Slider.tsx';
import { TextField } from '../../controls/TextField.tsx';
import { useEditor } from '../../editor-context.ts';
import { OffsetFields } from './OffsetFields.tsx';
import { PropertyFields } from './PropertyFields.tsx';
import { RoomKeyFields } from './RoomKeyFields.tsx';
import { fieldSetter } from './field-setter.ts';

export function RoomFields({ game, room }: { readonly game: Game; readonly room: Room }) {
  const editor = useEditor();
  const set = fieldSetter(editor, 'room', room.id, updateRoom);
  const floor = mainTilex(game, room);

  function moveTo(levelId: number): void {
    change(editor, 'Move room', (draft) => moveRoomToLevel(draft, room.id, levelId));
    setFocus(editor, { type: 'room', id: room.id });
  }

  return (
    <>
      <Section title={`Room no. ${room.id}`}>
        <TextField label="Name" value={room.name} onChange={(name) => set({ name })} />
        <fieldset className="stack" disabled={room.locked}>
          <SelectField
            label="Kind"
            value={room.kind}
            choices={titled(ROOM_KINDS)}
            onChange={(kind) =>
              change(
                editor,
                'Edit room',
                (draft) => setRoomKind(draft, room.id, kind),
                pickedByName(room.id),
              )
            }
          />
          {floor && game.levels.records[room.level]?.look === 'painted' && (
            <SelectField
              label="Built of"
              value={wallMaterialOf(room)}
              choices={titled(WALL_MATERIALS)}
              onChange={(wallMaterial) => set({ wallMaterial })}
            />
          )}
          {floor && (
            <SelectField
              label="Wall shape"
              value={room.wallStyle}
              choices={titled(WALL_STYLES)}
              onChange={(wallStyle) => set({ wallStyle })}
            />
          )}
          {floor && <FloorColor floor={floor} />}
          <Slider
            label="Opacity"
            min={0}
            max={1}
            step={0.01}
            format={percent}
            value={room.opacity}
            onChange={(opacity) => set({ opacity })}
          />
        </fieldset>
        <div className="row">
          <Checkbox label="Hidden" checked={room.hidden} onChange={(hidden) => set({ hidden })} />
          <Checkbox label="Locked" checked={room.locked} onChange={(locked) => set({ locked })} />
        </div>
        <TextField
          label="Notes"
          multiline
          value={room.notes}
          onChange={(notes) => set({ notes })}
        />
        {room.generated && !room.locked && (
          <p className="muted">
            Generated: the next dungeon replaces it, unless you edit or lock it.
          </p>
        )}
      </Section>
      {room.kind !== 'area' && (
        <Section title="Room key" folded={!room.key}>
          <RoomKeyFields room={room} />
        </Section>
      )}
      <Section title="Place and tint" folded>
        <fieldset className="stack" disabled={room.locked}>
          <SelectField
            label="Level"
            value={room.level}
            choices={levelsOf(game).map((level) => ({ value: level.id, title: levelLabel(level) }))}
            onChange={moveTo}
          />
          <OffsetFields offset={room.offset} onChange={(offset) => set({ offset })} />
          <ColorField
            label="Tint"
            absent="None"
            value={room.tint}
            onChange={(tint) => set({ tint })}
          />
        </fieldset>
        <Fact label="Holds">{counted(room.tilexes.length, 'Tilex', 'Tilexes')}</Fact>
        {floor && <Fact label="Floor">{counted(countCells(floorRegion(game, room)), 'cell')}</Fact>}
        {room.path && <Fact label="Path">{counted(room.path.length, 'step')}</Fact>}
      </Section>
      <PropertyFields properties={room.properties} onChange={(properties) => set({ properties })} />
    </>
  );
}

function FloorColor({ floor }: { readonly floor: Tilex }) {
  const editor = useEditor();
  const set = fieldSetter(editor, 'Tilex', floor.id, updateTilex);
  return (
    <ColorField
      label="Floor colour"
      absent="From the look"
      value={floor.color}
      onChange={(color) => set({ color })}
    />
  );
}
