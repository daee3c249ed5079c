import { useState } from 'react';
import { boxBetween, type Box } from '../../../grid/cell.ts';
import { boxRegion, regionCells } from '../../../grid/region.ts';
import { detailsOf, withDetails, type TileDetails } from '../../../model/tileset.ts';
import type { Property } from '../../../model/values.ts';
import { NumberField } from '../../../ui/controls/NumberField.tsx';
import { TextField } from '../../../ui/controls/TextField.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { PropertyFields } from '../../../ui/panels/inspector/PropertyFields.tsx';
import { CollisionFields } from './CollisionFields.tsx';
import { FrameFields, withFrames } from './FrameFields.tsx';
import { changeTileset, type OpenTileset } from './open-tileset.ts';
import { nudged, SheetView, type Spot } from './SheetView.tsx';
import { TileMarks } from './TileMarks.tsx';
import { OneTile } from './TileCanvas.tsx';

/** Makes the same change to another tile's properties, and leaves its further ones alone. */
function changedAlike(
  own: readonly Property[],
  was: readonly Property[],
  now: readonly Property[],
) {
  const added = now.filter((property) => !was.includes(property));
  const touched = [...was.filter((property) => !now.includes(property)), ...added];
  return [...own.filter(({ name }) => touched.every((other) => other.name !== name)), ...added];
}

/** What a game engine is told of one tile, or of every tile in a block. */
export function TilesTab({ open, first }: { readonly open: OpenTileset; readonly first: Box }) {
  const editor = useEditor();
  const [block, setBlock] = useState(first);
  const [addsFrames, setAddsFrames] = useState(false);
  const ids = regionCells(boxRegion(block)).flatMap((cell) => open.idAt(cell) ?? []);
  const [id] = ids;
  const tile = id === undefined ? null : detailsOf(open.tileset, id);

  const update = (apply: (old: TileDetails) => Partial<TileDetails>, merge?: string, of = ids) =>
    changeTileset(
      editor,
      open,
      (tileset) => withDetails(tileset, of, apply),
      merge && `${merge} ${id} ${of.length}`,
    );
  const setFrames = (frames: TileDetails['frames'], merge?: string) =>
    update(() => ({ frames }), merge, ids.slice(0, 1));

  function press({ cell: start }: Spot) {
    const pressed = open.idAt(start);
    if (addsFrames && tile) {
      return pressed === null ? undefined : setFrames(withFrames(tile.frames, [pressed]));
    }
    setBlock(boxBetween(start, start));
    return ({ cell }: Spot) => setBlock(boxBetween(start, cell));
  }

  return (
    <>
      <SheetView
        open={open}
        hint={
          addsFrames
            ? 'Click tiles in the order in which they play.'
            : 'Click a tile, or drag over a block to change all of its tiles.'
        }
        picked={block}
        onPress={press}
        onArrow={(step, shift) => setBlock(nudged(open, block, step, shift))}
      >
        <TileMarks open={open} />
      </SheetView>
      {tile && (
        <div key={`${id} ${ids.length}`} className="stack tileset-fields">
          <div className="row tile-heading">
            <OneTile open={open} id={tile.id} />
            <h3>{ids.length > 1 ? `${ids.length} tiles, from id ${id}` : `Tile id ${id}`}</h3>
          </div>
          <TextField
            label="Class"
            value={tile.className}
            onChange={(className) => update(() => ({ className }), 'class')}
          />
          <NumberField
            label="Probability"
            fractional
            min={0}
            value={tile.probability}
            onChange={(probability) => update(() => ({ probability }), 'probability')}
          />
          <CollisionFields
            {...{ open, tile }}
            onChange={(shapes, merge) => update(() => ({ shapes }), merge)}
          />
          <FrameFields {...{ open, tile, ids, addsFrames, setAddsFrames }} onChange={setFrames} />
          <PropertyFields
            properties={tile.properties}
            onChange={(next) =>
              update(
                (old) => ({
                  properties:
                    old.id === id ? next : changedAlike(old.properties, tile.properties, next),
                }),
                'properties',
              )
            }
          />
        </div>
      )}
    </>
  );
}
