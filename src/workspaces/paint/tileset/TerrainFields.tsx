import { Plus, Trash2, X } from 'lucide-react';
import { addTerrain, removeTerrain } from '../../../model/terrain/labelling.ts';
import { blankTerrainSet, type Terrain, type TerrainSet } from '../../../model/tileset.ts';
import { numberedName } from '../../../model/words.ts';
import { Button, IconButton } from '../../../ui/controls/Button.tsx';
import { Checkbox, SelectField } from '../../../ui/controls/Choices.tsx';
import { ColorField } from '../../../ui/controls/ColorField.tsx';
import { Fact } from '../../../ui/controls/Field.tsx';
import { NumberField } from '../../../ui/controls/NumberField.tsx';
import { Section } from '../../../ui/controls/Section.tsx';
import { TextField } from '../../../ui/controls/TextField.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { TerrainChips } from '../terrain/TerrainChips.tsx';
import { changeTileset, type OpenTileset } from './open-tileset.ts';
import { TerrainPreview } from './TerrainPreview.tsx';

const KINDS = [
  { value: 'corner', title: 'Corners, for ground' },
  { value: 'edge', title: 'Sides, for roads' },
  { value: 'mixed', title: 'Both, for blobs' },
] as const;

const TRANSFORMATIONS = [
  ['flipX', 'Flip left and right'],
  ['flipY', 'Flip top and bottom'],
  ['turn', 'Turn by quarters'],
  ['preferPlain', 'Only where no plain tile fits'],
] as const;
const NONE = { flipX: false, flipY: false, turn: false, preferPlain: false };

export interface Chosen {
  readonly set: number;
  readonly terrain: number;
}

interface Props {
  readonly open: OpenTileset;
  readonly chosen: Chosen;
  readonly choose: (chosen: Chosen) => void;
  readonly changeSet: (apply: (old: TerrainSet) => TerrainSet, merge?: string) => void;
  readonly picksLone: boolean;
  readonly setPicksLone: (picks: boolean) => void;
}

export function TerrainFields(props: Props) {
  const { open, chosen, choose, changeSet } = props;
  const editor = useEditor();
  const { terrainSets: sets, transformations } = open.tileset;
  const set = sets[chosen.set];
  const setSets = (terrainSets: readonly TerrainSet[]) =>
    changeTileset(editor, open, (tileset) => ({ ...tileset, terrainSets }));
  const freeName = (stem: string, named: readonly { name: string }[]) =>
    numberedName(
      stem,
      named.map(({ name }) => name),
    );

  function addSet(): void {
    setSets([...sets, addTerrain(blankTerrainSet(freeName('Set', sets), 'corner'), 'Terrain 1')]);
    choose({ set: sets.length, terrain: 1 });
  }
  if (!set) {
    return (
      <div className="stack tileset-fields">
        <p className="muted">
          A terrain set says which corners or sides of each tile show which terrain, so that the
          brush can choose tiles that meet.
        </p>
        <Button icon={Plus} onClick={addSet}>
          Add a terrain set
        </Button>
      </div>
    );
  }
  function add(): void {
    changeSet((old) => addTerrain(old, freeName('Terrain', old.terrains)));
    choose({ ...chosen, terrain: set!.terrains.length + 1 });
  }
  return (
    <div className="stack tileset-fields">
      <div className="row with-buttons">
        <SelectField
          label="Set"
          value={chosen.set}
          choices={sets.map(({ name }, at) => ({ value: at, title: name || `Set ${at + 1}` }))}
          onChange={(at) => choose({ set: at, terrain: 1 })}
        />
        <IconButton icon={Plus} label="Add a terrain set" onClick={addSet} />
      </div>
      <SelectField
        label="Matches by"
        value={set.kind}
        choices={KINDS}
        onChange={(kind) => changeSet((old) => ({ ...old, kind }))}
      />
      <div className="terrain-chips">
        <TerrainChips
          {...{ open, set }}
          showsColors
          chosen={chosen.terrain}
          onChoose={(terrain) => choose({ ...chosen, terrain })}
        />
        <IconButton icon={Plus} label="Add a terrain" onClick={add} />
      </div>
      {chosen.terrain > 0 && <OneTerrain {...props} set={set} />}
      <Section title="Flips and turns" folded={!transformations}>
        {TRANSFORMATIONS.map(([key, label]) => (
          <Checkbox
            key={key}
            label={label}
            checked={transformations?.[key] ?? false}
            onChange={(checked) => {
              const next = { ...NONE, ...transformations, [key]: checked };
              const allowed = Object.values(next).includes(true) ? next : null;
              changeTileset(editor, open, (tileset) => ({ ...tileset, transformations: allowed }));
            }}
          />
        ))}
      </Section>
      <Section title="This set" folded>
        <TextField
          label="Set name"
          value={set.name}
          onChange={(name) => changeSet((old) => ({ ...old, name }), `set name ${chosen.set}`)}
        />
        <Button kind="danger" icon={Trash2} onClick={() => setSets(sets.toSpliced(chosen.set, 1))}>
          Delete the set
        </Button>
      </Section>
    </div>
  );
}

function OneTerrain({
  open,
  set,
  chosen,
  changeSet,
  ...lone
}: Props & { readonly set: TerrainSet }) {
  const { terrain } = chosen;
  const own = set.terrains[terrain - 1]!;
  const update = (fields: Partial<Terrain>) =>
    changeSet(
      (old) => ({ ...old, terrains: old.terrains.with(terrain - 1, { ...own, ...fields }) }),
      `terrain ${chosen.set} ${terrain} ${Object.keys(fields).join()}`,
    );
  return (
    <>
      <TerrainPreview {...{ open, set, terrain }} />
      <div className="row with-buttons">
        <TextField label="Name" value={own.name} onChange={(name) => update({ name })} />
        <IconButton
          icon={Trash2}
          label="Delete the terrain"
          onClick={() => changeSet((old) => removeTerrain(old, terrain))}
        />
      </div>
      <ColorField label="Marked in" value={own.color} onChange={(color) => update({ color })} />
      <NumberField
        label="Probability"
        fractional
        min={0}
        value={own.probability}
        onChange={(probability) => update({ probability })}
      />
      {set.kind !== 'corner' && (
        <Fact label="Lone tile">
          <Button aria-pressed={lone.picksLone} onClick={() => lone.setPicksLone(!lone.picksLone)}>
            {own.loneTile === null ? 'Pick on the sheet' : `Tile ${own.loneTile}`}
          </Button>
          {own.loneTile !== null && (
            <IconButton icon={X} label="No lone tile" onClick={() => update({ loneTile: null })} />
          )}
        </Fact>
      )}
    </>
  );
}
