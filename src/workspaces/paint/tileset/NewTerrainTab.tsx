import { useMemo, useState } from 'react';
import { change } from '../../../editor/changes.ts';
import { closeDialog } from '../../../editor/dialogs.ts';
import { fileNamer } from '../../../formats/paths.ts';
import { boxBetween, boxContains, sameCell, type Box } from '../../../grid/cell.ts';
import { addPicture, setTileset } from '../../../model/edits/pictures.ts';
import { blankTileset, MAX_TERRAINS } from '../../../model/tileset.ts';
import { numberedName } from '../../../model/words.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { SelectField } from '../../../ui/controls/Choices.tsx';
import { TextField } from '../../../ui/controls/TextField.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { chooseTerrain } from '../terrain/choose.ts';
import { BLOCK_LAYOUTS, guessLayout, joinQuarters, type BlockLayout } from './block-layouts.ts';
import { LabelMarks } from './LabelMarks.tsx';
import { withBlock } from './new-terrain.ts';
import { openTileset, type OpenTileset } from './open-tileset.ts';
import { clamp, nudged, SheetView, type Spot } from './SheetView.tsx';
import { TerrainPreview } from './TerrainPreview.tsx';

const FIRST: Box = { row: 0, col: 0, height: 1, width: 1 };
const NOTHING = 0;
const ANOTHER = -1;

/** Makes a terrain of a block of the sheet, by the layout that its tiles are in. */
export function NewTerrainTab({ open }: { readonly open: OpenTileset }) {
  const editor = useEditor();
  const picture = open.members[0]!;
  const sets = open.tileset.terrainSets;
  const taken = sets.flatMap(({ terrains }) => terrains.map((terrain) => terrain.name));
  const [{ block, chosen }, setBlock] = useState<{ block?: Box; chosen?: BlockLayout }>({});
  const [typedName, setName] = useState('');
  const [around, setAround] = useState(NOTHING);
  const [groundName, setGroundName] = useState('Ground');
  const [plainTile, setPlainTile] = useState<number | null>(null);

  const name = typedName.trim() || numberedName('Terrain', taken);
  const kin = sets.filter(({ kind }) => kind === chosen?.layout.kind && !chosen.isQuartered);
  const grounds = [...new Set(kin.flatMap(({ terrains }) => terrains.map((it) => it.name)))];
  const liesOnAnother = around === ANOTHER && !chosen?.isQuartered;
  const outside = liesOnAnother ? groundName.trim() || 'Ground' : (grounds[around - 1] ?? null);
  const hasPlainTile = chosen?.layout.kind === 'corner' && chosen.layout.masks.flat().includes(0);
  const wantsPlainTile = liesOnAnother && !hasPlainTile;
  const isFull = kin.some(({ terrains }) => terrains.length > MAX_TERRAINS - 2);
  const problem = outside === name ? 'A terrain cannot lie on itself.' : null;

  const target = useMemo(() => {
    if (!block || !chosen?.isQuartered) return open;
    const joined = joinQuarters(picture, block, chosen.layout);
    return openTileset([joined], joined);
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
      plainTile: wantsPlainTile ? plainTile : null,
    });
  const set = made && made.tileset.terrainSets[made.set];

  const pick = (next: Box) => setBlock({ block: next, chosen: guessLayout(picture, next) });
  function place(layout: BlockLayout, { row, col } = block ?? FIRST): void {
    const { height, width } = layout;
    const corner = {
      row: clamp(row, 0, open.rows - height),
      col: clamp(col, 0, open.cols - width),
    };
    setBlock({ block: { ...corner, height, width }, chosen: layout });
  }
  function press({ cell: start }: Spot) {
    if (block && chosen && wantsPlainTile) {
      if (!boxContains(block, start.row, start.col)) setPlainTile(open.idAt(start));
    } else if (chosen) place(chosen, { ...FIRST, ...start });
    else pick(boxBetween(start, start));
    let last = start;
    return ({ cell }: Spot) => {
      if (!sameCell(cell, last)) pick(boxBetween(start, (last = cell)));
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

  const fitting = BLOCK_LAYOUTS.filter((it) => it.height <= open.rows && it.width <= open.cols);
  const hint = () => {
    if (!block) return 'Drag over the block of tiles that makes one terrain.';
    if (!chosen)
      return `No layout is ${block.width} × ${block.height} tiles. Drag again, or choose one.`;
    return wantsPlainTile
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
          return chosen && !shift ? place(chosen, next) : pick(next);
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
            { value: NOTHING, title: 'Anything' },
            ...grounds.map((title, at) => ({ value: at + 1, title })),
            { value: ANOTHER, title: 'A new terrain' },
          ]}
          onChange={setAround}
        />
        {liesOnAnother && (
          <TextField label="Its name" value={groundName} onChange={setGroundName} />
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
