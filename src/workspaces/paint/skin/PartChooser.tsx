import { useState } from 'react';
import { terrainOfTile, type Part } from '../../../draw/skin/skin.ts';
import { change } from '../../../editor/changes.ts';
import type { Box } from '../../../grid/cell.ts';
import { shapeOf, type CellShape, type Grid } from '../../../grid/grid.ts';
import { colorChannels } from '../../../model/color.ts';
import { clearSkinPart, setSkinPartOn } from '../../../model/edits/skins.ts';
import { tileRect } from '../../../model/pictures.ts';
import type { Picture } from '../../../model/records.ts';
import { fillsCells, type SkinPart } from '../../../model/skin.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Segmented } from '../../../ui/controls/Choices.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { bitmaps } from '../../../ui/stage/browser-bitmaps.ts';
import { TilePalette } from '../pictures/TilePalette.tsx';
import { PartSample } from './PartSample.tsx';
import { isOnEdge, onHexes, type Slot } from './parts.ts';
import { terrainsOf } from './terrains.ts';

interface Props {
  readonly slot: Slot;
  readonly part: Part | undefined;
  /** The picture to choose from. */
  readonly picture: Picture;
  readonly grid: Grid;
}

const HOW = {
  ground: 'Choose a terrain, or a tile. Drag over several tiles to mix them.',
  tile: 'Choose a tile. Drag over several tiles to mix them.',
  thing: 'Choose a tile. Drag over a drawing that takes several.',
};
const DRAWINGS = [
  { value: 'tiles', title: 'Upright' },
  { value: 'sideways', title: 'Sideways' },
  { value: 'slanted', title: 'Slanted' },
  { value: 'small', title: 'One cell' },
] as const;
const HOW_ELSE = {
  sideways: 'Choose it as it looks after a quarter turn to the left.',
  slanted:
    'Choose it on an edge that falls to the right. Without one, the upright drawing is turned.',
  small: 'Choose a tile for where it has to fit a single cell.',
};
const WHOLE: Box = { row: 0, col: 0, height: 1, width: 1 };

/** A sheet that is in use keeps its shape. Otherwise a tile is a hex if its corner is clear. */
function shapeOfTiles(picture: Picture, tile: Box, grid: Grid): CellShape {
  const shapes = [shapeOf(grid), 'square'] as const;
  const used = shapes.find((shape) => picture.skin?.some(({ name }) => fillsCells(shape, name)));
  const image = bitmaps.get(picture);
  if (used || !image) return used ?? shapes[0];
  const corner = bitmaps.average(image, { ...tileRect(picture, tile), width: 1, height: 1 });
  return colorChannels(corner)[3] > 127 ? 'square' : shapes[0];
}

/** Gives one part of the skin its tiles. */
export function PartChooser({ slot: general, part, picture, grid }: Props) {
  const isHex = grid.kind === 'hex';
  const slot = isHex ? onHexes(general) : general;
  const editor = useEditor();
  const [wanted, setDrawing] = useState<(typeof DRAWINGS)[number]['value']>('tiles');
  const { name } = slot;
  const own = part?.picture === picture ? part : null;
  const drawing = own ? wanted : 'tiles';
  const offered = {
    tiles: true,
    sideways: slot.turns,
    slanted: isHex && isOnEdge(slot),
    small: slot.isLarge,
  };
  const drawings = DRAWINGS.filter(({ value }) => offered[value]);
  const shown = own?.isTerrain ? terrainOfTile(picture, own.tiles) : null;
  const terrains = slot.takes === 'ground' ? terrainsOf(picture) : [];

  function set(fields: Partial<SkinPart> & Pick<SkinPart, 'tiles'>): void {
    const next = { name, sideways: null, small: null, isTerrain: false, ...fields };
    const shapes = { cells: shapeOf(grid), tiles: shapeOfTiles(picture, fields.tiles, grid) };
    change(editor, 'Change skin', (draft) => setSkinPartOn(draft, picture.fileName, next, shapes), {
      merge: `skin ${name}`,
    });
  }
  const pick = (block: Box) =>
    set(
      own && drawing !== 'tiles'
        ? {
            tiles: own.tiles,
            sideways: own.sideways,
            small: own.small,
            ...(own.slanted && { slanted: own.slanted }),
            [drawing]: block,
          }
        : { tiles: block },
    );
  const clear = () => change(editor, 'Change skin', (draft) => clearSkinPart(draft, part!.name));

  return (
    <>
      <div className="row skin-slot">
        <h3>{slot.title}</h3>
        {drawings.length > 1 && own && (
          <Segmented label="Drawing" value={drawing} choices={drawings} onChange={setDrawing} />
        )}
        <Button kind="quiet" disabled={!part} onClick={clear}>
          Use no tiles
        </Button>
      </div>
      <p className="muted">
        {drawing === 'tiles' ? `${HOW[slot.takes]} ${slot.otherwise}` : HOW_ELSE[drawing]}
      </p>
      {terrains.length > 0 && (
        <fieldset className="choice-grid skin-terrains" aria-label="Terrains">
          {terrains.map(({ terrain, tiles }) => (
            <button
              key={`${tiles.row} ${tiles.col}`}
              type="button"
              title={terrain.name}
              aria-label={terrain.name}
              aria-pressed={terrain === shown?.set.terrains[shown.terrain - 1]}
              onClick={() => set({ tiles, isTerrain: true })}
            >
              <PartSample picture={picture} tiles={tiles} />
            </button>
          ))}
        </fieldset>
      )}
      {picture.sheet ? (
        <TilePalette
          key={`${picture.fileName} ${drawing}`}
          picture={picture}
          sheet={picture.sheet}
          picked={own?.[drawing] ?? null}
          onPick={pick}
        />
      ) : (
        <Button aria-pressed={own !== null} onClick={() => set({ tiles: WHOLE })}>
          Use the whole picture
        </Button>
      )}
    </>
  );
}
