import { changeGrid, resizeAfterAsking } from '../../../editor/level-shape.ts';
import { FLAT_HEX, HEX, sameNeighbours, SQUARE, type GridSpec } from '../../../grid/grid.ts';
import { updateLevel } from '../../../model/edits/levels.ts';
import { LIMITS } from '../../../model/limits.ts';
import { levelBox } from '../../../model/lookup.ts';
import type { Level } from '../../../model/records.ts';
import { SelectField } from '../../controls/Choices.tsx';
import { NumberField } from '../../controls/NumberField.tsx';
import { Section } from '../../controls/Section.tsx';
import { TextField } from '../../controls/TextField.tsx';
import { useEditor } from '../../editor-context.ts';
import { ColorPair } from './ColorPair.tsx';
import { PropertyFields } from './PropertyFields.tsx';
import { fieldSetter } from './field-setter.ts';

const GRIDS: readonly { readonly title: string; readonly spec: GridSpec }[] = [
  { title: 'Squares', spec: SQUARE },
  { title: 'Hexes, pointy, odd rows', spec: HEX },
  { title: 'Hexes, pointy, even rows', spec: { ...HEX, parity: 'even' } },
  { title: 'Hexes, flat, odd columns', spec: FLAT_HEX },
  { title: 'Hexes, flat, even columns', spec: { ...FLAT_HEX, parity: 'even' } },
];

export function LevelFields({ level }: { readonly level: Level }) {
  const editor = useEditor();
  const set = fieldSetter(editor, 'level', level.id, updateLevel);
  const side = { min: 1, max: LIMITS.levelSide };
  return (
    <>
      <Section title={`Level no. ${level.id}`}>
        <TextField label="Name" value={level.name} onChange={(name) => set({ name })} />
        <div className="pair">
          <NumberField
            label="Rows"
            {...side}
            value={level.height}
            onChange={(height) => void resizeAfterAsking(editor, { ...levelBox(level), height })}
          />
          <NumberField
            label="Columns"
            {...side}
            value={level.width}
            onChange={(width) => void resizeAfterAsking(editor, { ...levelBox(level), width })}
          />
        </div>
        <ColorPair colors={level} onChange={set} />
        <TextField
          label="Notes"
          multiline
          value={level.notes}
          onChange={(notes) => set({ notes })}
        />
      </Section>
      <Section title="Grid and scale" folded>
        <GridFields grid={level.grid} />
        <NumberField
          label="One cell is"
          fractional
          min={0.001}
          value={level.distance}
          onChange={(distance) => set({ distance })}
        />
        <TextField
          label="Unit"
          value={level.distanceUnit}
          onChange={(distanceUnit) => set({ distanceUnit })}
        />
      </Section>
      <PropertyFields
        properties={level.properties}
        onChange={(properties) => set({ properties })}
      />
    </>
  );
}

function GridFields({ grid }: { readonly grid: GridSpec }) {
  const editor = useEditor();
  const pixels = { fractional: true, min: 1, max: LIMITS.pictureSide, unit: 'px' };
  return (
    <>
      <SelectField
        label="Grid"
        value={GRIDS.findIndex(({ spec }) => sameNeighbours(spec, grid))}
        choices={GRIDS.map(({ title }, value) => ({ title, value }))}
        onChange={(index) => changeGrid(editor, GRIDS[index]!.spec)}
      />
      <NumberField
        label="Cell width"
        {...pixels}
        value={grid.cellWidth}
        onChange={(cellWidth) => changeGrid(editor, { ...grid, cellWidth })}
      />
      <NumberField
        label="Cell height"
        {...pixels}
        value={Number(grid.cellHeight.toFixed(2))}
        onChange={(cellHeight) => changeGrid(editor, { ...grid, cellHeight })}
      />
      {grid.kind === 'hex' && (
        <NumberField
          label="Hex side"
          {...pixels}
          min={0}
          value={grid.sideLength}
          onChange={(sideLength) => changeGrid(editor, { ...grid, sideLength })}
        />
      )}
    </>
  );
}
