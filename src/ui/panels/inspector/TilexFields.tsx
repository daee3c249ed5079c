import { change, pickedByName } from '../../../editor/changes.ts';
import { giveTilexToRoom } from '../../../editor/structure.ts';
import { editTileset } from '../../../editor/tileset-request.ts';
import type { Cell } from '../../../grid/cell.ts';
import { classOf } from '../../../model/classes.ts';
import { placeTilex, resizeTilex } from '../../../model/edits/reshape.ts';
import { updateTilex, type TilexFields as Fields } from '../../../model/edits/tilexes.ts';
import { GROUNDS } from '../../../model/farm-items.ts';
import { roomLabel } from '../../../model/labels.ts';
import { findPicture, getLevel, getRoom, mainTilex, roomsOf } from '../../../model/lookup.ts';
import { MATERIAL_NAMES } from '../../../model/materials.ts';
import { sheetSize } from '../../../model/pictures.ts';
import { idOfTile } from '../../../model/terrain/members.ts';
import type { Game, Tilex } from '../../../model/records.ts';
import { Button } from '../../controls/Button.tsx';
import { Checkbox, SelectField, titled } from '../../controls/Choices.tsx';
import { NumberField } from '../../controls/NumberField.tsx';
import { Section } from '../../controls/Section.tsx';
import { TextField } from '../../controls/TextField.tsx';
import { useEditor } from '../../editor-context.ts';
import { ClassOfTilex } from './ClassFields.tsx';
import { ColorPair } from './ColorPair.tsx';
import { ItemFields } from './ItemFields.tsx';
import { LightFields } from './LightFields.tsx';
import { OffsetFields } from './OffsetFields.tsx';
import { PatternFields } from './PatternFields.tsx';
import { PropertyFields } from './PropertyFields.tsx';
import { fieldSetter } from './field-setter.ts';

interface Props {
  readonly game: Game;
  readonly tilex: Tilex;
}

type Setter = { readonly set: (fields: Fields) => void };

const NONE = { value: null, title: 'None' };

export function TilexFields({ game, tilex }: Props) {
  const editor = useEditor();
  const set = fieldSetter(editor, 'Tilex', tilex.id, updateTilex);
  const { locked } = getRoom(game, tilex.room);
  return (
    <fieldset disabled={locked}>
      {locked && <p className="callout">Its room is locked. Unlock the room to edit this.</p>}
      <Section title={`Tilex no. ${tilex.id}`}>
        <TextField label="Name" value={tilex.name} onChange={(name) => set({ name })} />
        {tilex.item && (
          <ItemFields
            game={game}
            tilex={tilex}
            item={tilex.item}
            onChange={(item) => set({ item })}
          />
        )}
        {(tilex.item?.type === 'symbol' || tilex.item?.type === 'sprite') && (
          <LightFields tilex={tilex} onChange={(light) => set({ light })} />
        )}
        {!tilex.item && (
          <SelectField
            label="Material"
            value={tilex.material}
            choices={[NONE, ...titled(MATERIAL_NAMES.toSorted())]}
            onChange={(material) => set({ material })}
          />
        )}
        <ColorPair colors={tilex} onChange={set} />
        <Checkbox label="Hidden" checked={tilex.hidden} onChange={(hidden) => set({ hidden })} />
      </Section>
      <ClassOfTilex game={game} tilex={tilex} />
      <PlaceFields game={game} tilex={tilex} set={set} />
      <PictureFields game={game} tilex={tilex} set={set} />
      {!tilex.item && <PatternFields game={game} tilex={tilex} />}
      <PropertyFields
        properties={tilex.properties}
        defaults={classOf(game.classes, tilex.item)?.properties}
        onChange={(properties) => set({ properties })}
      />
    </fieldset>
  );
}

function PlaceFields({ game, tilex, set }: Props & Setter) {
  const editor = useEditor();
  const level = getLevel(game, tilex.level);
  const room = getRoom(game, tilex.room);
  const isFloor = mainTilex(game, room) === tilex;
  const shift = (to: Cell) =>
    change(editor, 'Move Tilex', (draft) => placeTilex(draft, tilex.id, to), pickedByName(room.id));
  const resize = fieldSetter(editor, 'Tilex', tilex.id, resizeTilex);
  return (
    <Section title="Place">
      <div className="pair">
        <NumberField
          label="Row"
          min={0}
          max={Math.max(0, level.height - tilex.height)}
          value={tilex.row}
          onChange={(row) => shift({ row, col: tilex.col })}
        />
        <NumberField
          label="Column"
          min={0}
          max={Math.max(0, level.width - tilex.width)}
          value={tilex.col}
          onChange={(col) => shift({ row: tilex.row, col })}
        />
        <NumberField
          label="Height"
          min={1}
          max={Math.min(level.height, level.height - tilex.row)}
          value={tilex.height}
          onChange={(height) => resize({ height })}
        />
        <NumberField
          label="Width"
          min={1}
          max={Math.min(level.width, level.width - tilex.col)}
          value={tilex.width}
          onChange={(width) => resize({ width })}
        />
      </div>
      {!isFloor && (
        <>
          <NumberField
            label="Z order"
            min={room.kind === 'area' || tilex.item ? 0 : 1}
            value={tilex.zOrder}
            onChange={(zOrder) => set({ zOrder })}
          />
          <SelectField
            label="Room"
            value={tilex.room}
            choices={roomsOf(game, level).map((each) => ({
              value: each.id,
              title: roomLabel(each),
            }))}
            onChange={(roomId) => giveTilexToRoom(editor, tilex.id, roomId)}
          />
        </>
      )}
      {!tilex.item && (
        <SelectField
          label="Ground"
          value={tilex.ground}
          choices={[NONE, ...titled(GROUNDS)]}
          onChange={(ground) => set({ ground })}
        />
      )}
    </Section>
  );
}

function PictureFields({ game, tilex, set }: Props & Setter) {
  const picture = tilex.picture === null ? undefined : findPicture(game, tilex.picture);
  const editor = useEditor();
  const sheet = picture?.sheet && sheetSize(picture);
  const { tile, size } = tilex;
  const { cellWidth, cellHeight } = getLevel(game, tilex.level).grid;
  const pixels = { fractional: true, min: 0, max: 65_536 };
  const choose = (name: string | null) =>
    set({
      picture: name,
      tile: name !== null && findPicture(game, name)?.sheet ? { row: 0, col: 0 } : null,
    });
  return (
    <Section title="Picture and pose" folded={!picture}>
      <SelectField
        label="Picture"
        value={tilex.picture}
        choices={[
          NONE,
          ...game.pictures.map(({ fileName }) => ({ value: fileName, title: fileName })),
        ]}
        onChange={choose}
      />
      {sheet && tile && (
        <div className="pair">
          <NumberField
            label="Tile row"
            min={0}
            max={sheet.rows - 1}
            value={tile.row}
            onChange={(row) => set({ tile: { ...tile, row } })}
          />
          <NumberField
            label="Tile col"
            min={0}
            max={sheet.cols - 1}
            value={tile.col}
            onChange={(col) => set({ tile: { ...tile, col } })}
          />
        </div>
      )}
      {picture && idOfTile(picture, tile) !== null && (
        <Button
          onClick={() => editTileset(editor, { fileName: picture.fileName, tile, tab: 'tiles' })}
        >
          Edit tile {idOfTile(picture, tile)}…
        </Button>
      )}
      <div className="row">
        <Checkbox label="Flip across" checked={tilex.flipX} onChange={(flipX) => set({ flipX })} />
        <Checkbox label="Flip down" checked={tilex.flipY} onChange={(flipY) => set({ flipY })} />
      </div>
      <NumberField
        label="Turn"
        fractional
        min={-360}
        max={360}
        unit="degrees"
        value={tilex.turn}
        onChange={(turn) => set({ turn })}
      />
      <OffsetFields offset={tilex.offset} onChange={(offset) => set({ offset })} />
      <Checkbox
        label="A size of its own, in pixels"
        checked={size !== null}
        onChange={(own) => set({ size: own ? { width: cellWidth, height: cellHeight } : null })}
      />
      {size && (
        <div className="pair">
          <NumberField
            label="Across"
            {...pixels}
            value={size.width}
            onChange={(width) => set({ size: { ...size, width } })}
          />
          <NumberField
            label="Down"
            {...pixels}
            value={size.height}
            onChange={(height) => set({ size: { ...size, height } })}
          />
        </div>
      )}
    </Section>
  );
}
