import { X } from 'lucide-react';
import { useMemo, useState } from 'react';
import { change } from '../../../editor/changes.ts';
import { closeDialog } from '../../../editor/dialogs.ts';
import { fileNamer } from '../../../formats/paths.ts';
import { sameCell, type Box, type Cell } from '../../../grid/cell.ts';
import { addPicture, setTileset } from '../../../model/edits/pictures.ts';
import { blankTileset, MAX_TERRAINS } from '../../../model/tileset.ts';
import { numberedName } from '../../../model/words.ts';
import { Button, IconButton } from '../../../ui/controls/Button.tsx';
import { SelectField } from '../../../ui/controls/Choices.tsx';
import { Fact } from '../../../ui/controls/Field.tsx';
import { TextField } from '../../../ui/controls/TextField.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { chooseTerrain } from '../terrain/choose.ts';
import { blockLayouts, isOpaque, joinQuarters, type BlockLayout } from './block-layouts.ts';
import {
  afterDrag,
  boxAt,
  hasPlainTile,
  isBarePatch,
  pickBlock,
  type BlockPick,
} from './block-pick.ts';
import { LabelMarks } from './LabelMarks.tsx';
import { withBlock } from './new-terrain.ts';
import { openTileset, type OpenTileset } from './open-tileset.ts';
import { nudged, SheetView, type Spot } from './SheetView.tsx';
import { TerrainPreview } from './TerrainPreview.tsx';

const FIRST: Box = { row: 0, col: 0, height: 1, width: 1 };
const NOTHING = 0;
const ANOTHER = -1;

interface PartProps {
  readonly label: string;
  readonly id: number;
  readonly forget: () => void;
}

function PickedPart({ label, id, forget }: PartProps) {
  return (
    <Fact label={label}>
      At tile {id}
      <IconButton
        icon={X}
        label={`Pick the ${label.toLowerCase()} again`}
        className="small"
        onClick={forget}
      />
    </Fact>
  );
}

/** Makes a terrain of a block of the sheet, by the layout that its tiles are in. */
export function NewTerrainTab({ open }: { readonly open: OpenTileset }) {
  const editor = useEditor();
  const picture = open.members[0]!;
  const sets = open.tileset.terrainSets;
  const taken = sets.flatMap(({ terrains }) => terrains.map((terrain) => terrain.name));
  const [pick, setPick] = useState<BlockPick>({});
  const { block, chosen, innerCorners, plainTile } = pick;
  const [typedName, setName] = useState('');
  const [chosenAround, setAround] = useState<number | null>(null);
  const [groundName, setGroundName] = useState('Ground');

  const name = typedName.trim() || numberedName('Terrain', taken);
  const kin = sets.filter(({ kind }) => kind === chosen?.layout.kind && !chosen.isQuartered);
  const grounds = [...new Set(kin.flatMap(({ terrains }) => terrains.map((it) => it.name)))];
  const showsGround = useMemo(
    () => pick.block && hasPlainTile(pick) && isOpaque(picture, pick.block),
    [picture, pick],
  );
  const around = chosenAround ?? (showsGround ? ANOTHER : NOTHING);
  const liesOnAnother = around === ANOTHER && !chosen?.isQuartered;
  const outside = liesOnAnother ? groundName.trim() || 'Ground' : (grounds[around - 1] ?? null);
  const wantsPlainTile = liesOnAnother && !hasPlainTile(pick);
  const isFull = kin.some(({ terrains }) => terrains.length > MAX_TERRAINS - 2);
  const problem = outside === name ? 'A terrain cannot lie on itself.' : null;

  const target = useMemo(() => {
    if (!block || !chosen?.isQuartered) return open;
    const joined = joinQuarters(picture, block, chosen.layout);
    return openTileset([joined], joined, open.grid);
  }, [open, picture, block, chosen]);
  const made =
    block &&
    chosen &&
    !isFull &&
    withBlock(target === open ? open.tileset : blankTileset(name), {
      layout: chosen.layout,
      corner: target === open ? block : FIRST,
      columns: target.cols,
      name,
      outside,
      innerCorners,
      plainTile: wantsPlainTile ? plainTile : undefined,
    });
  const set = made && made.tileset.terrainSets[made.set];

  const awaited =
    (isBarePatch(pick) && !innerCorners && 'innerCorners') ||
    (wantsPlainTile && plainTile === undefined && 'plainTile') ||
    null;
  const place = (layout: BlockLayout, corner: Cell = block ?? FIRST) =>
    setPick({ block: boxAt(open, corner, layout), chosen: layout });
  function press({ cell: start }: Spot) {
    const reach = (cell: Cell) => setPick(afterDrag(open, pick, awaited, [start, cell]));
    let last = start;
    reach(start);
    return ({ cell }: Spot) => {
      if (!sameCell(cell, last)) reach((last = cell));
    };
  }
  function finish(): void {
    if (!made) return;
    const fileName = change(editor, 'Add terrain', (draft) => {
      const joined = { ...target.members[0]!, fileName: fileNamer()(`${name}.png`) };
      const home = target === open ? picture.fileName : addPicture(draft, joined);
      setTileset(draft, home, made.tileset);
      return home;
    });
    if (fileName === undefined) return;
    chooseTerrain(editor, { fileName, set: made.set, terrain: made.terrain });
    closeDialog(editor);
  }

  const fitting = blockLayouts(open.grid).filter(
    (it) => it.height <= open.rows && it.width <= open.cols,
  );
  const hint = () => {
    if (!block) return 'Drag over the block of tiles that makes one terrain.';
    if (!chosen)
      return `No layout is ${block.width} × ${block.height} tiles. Drag again, or choose one.`;
    if (awaited === 'innerCorners') return 'Now drag over its 2 × 2 inner corners, if it has any.';
    return awaited
      ? `Click a tile that is plain ${outside}.`
      : 'Click to move the block, or drag over another.';
  };
  return (
    <>
      <SheetView
        open={open}
        hint={hint()}
        picked={block}
        onPress={press}
        onArrow={(step, shift) => {
          const next = block ? nudged(open, block, step, shift) : FIRST;
          return chosen && !shift ? place(chosen, next) : setPick(pickBlock(open, next));
        }}
      >
        {made && set && target === open && <LabelMarks {...{ open, set }} terrain={made.terrain} />}
      </SheetView>
      <div className="stack tileset-fields">
        <SelectField
          label="Layout"
          value={chosen?.title ?? null}
          choices={[
            ...(chosen ? [] : [{ value: null, title: 'Drag on the sheet, or choose…' }]),
            ...fitting.map(({ title, width, height }) => ({
              value: title,
              title: `${title} (${width} × ${height})`,
            })),
          ]}
          onChange={(title) => place(fitting.find((it) => it.title === title)!)}
        />
        <TextField
          label="Name"
          value={typedName}
          placeholder={name}
          problem={isFull ? `A terrain set holds at most ${MAX_TERRAINS} terrains.` : problem}
          onChange={setName}
        />
        <SelectField
          label="Lies on"
          value={outside === null ? NOTHING : around}
          disabled={!chosen || chosen.isQuartered}
          choices={[
            { value: NOTHING, title: 'Nothing' },
            ...grounds.map((title, at) => ({ value: at + 1, title })),
            { value: ANOTHER, title: 'A new terrain' },
          ]}
          onChange={setAround}
        />
        {liesOnAnother && (
          <TextField label="Its name" value={groundName} onChange={setGroundName} />
        )}
        {innerCorners && (
          <PickedPart
            label="Inner corners"
            id={open.idAt(innerCorners)!}
            forget={() => setPick({ ...pick, innerCorners: undefined })}
          />
        )}
        {wantsPlainTile && plainTile !== undefined && (
          <PickedPart
            label="Plain tile"
            id={plainTile}
            forget={() => setPick({ ...pick, plainTile: undefined })}
          />
        )}
        {made && set ? (
          <TerrainPreview open={target} set={set} terrain={made.terrain} />
        ) : (
          <p className="terrain-preview waiting muted">A map painted with the block shows here.</p>
        )}
        {grounds.includes(name) && <p className="muted">These tiles join those of {name}.</p>}
        {chosen?.isQuartered && (
          <p className="muted">The block’s quarters are put together as a new sheet of 47 tiles.</p>
        )}
        <Button kind="primary" disabled={!made || problem !== null} onClick={finish}>
          Add and paint
        </Button>
      </div>
    </>
  );
}
