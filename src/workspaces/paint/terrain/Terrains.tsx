import { Plus, SlidersHorizontal } from 'lucide-react';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { editTileset, type TilesetRequest } from '../../../editor/tileset-request.ts';
import type { Picture } from '../../../model/records.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { useDocument, useEditor } from '../../../ui/editor-context.ts';
import { paintSettings } from '../settings.ts';
import { openTileset } from '../tileset/open-tileset.ts';
import { chooseTerrain } from './choose.ts';
import { terrainInHand } from './in-hand.ts';
import { TerrainChips } from './TerrainChips.tsx';

/** A picture's terrains, to paint with, and the ways into its tileset. */
export function Terrains({ picture }: { readonly picture: Picture }) {
  const editor = useEditor();
  const pictures = useDocument((state) => state.committed.pictures);
  const held = useStore(paintSettings(editor), () => terrainInHand(editor));
  const open = useMemo(() => openTileset(pictures, picture), [pictures, picture]);
  const { fileName } = open.members[0]!;
  if (open.rows * open.cols === 0) return null;

  function show(tab: TilesetRequest['tab']): void {
    const { paint } = paintSettings(editor).getState();
    const tile = paint.picture === picture.fileName ? paint.tile : null;
    editTileset(editor, { fileName: picture.fileName, tile, tab });
  }
  return (
    <>
      <fieldset className="terrain-chips" aria-label="Terrains">
        {open.tileset.terrainSets.map((set, at) => (
          <TerrainChips
            // oxlint-disable-next-line react/no-array-index-key -- a set is known by its place
            key={at}
            {...{ open, set }}
            chosen={held?.fileName === fileName && held.set === at ? held.terrain : null}
            onChoose={(terrain) => chooseTerrain(editor, { fileName, set: at, terrain })}
          />
        ))}
      </fieldset>
      <div className="terrain-actions">
        {picture.sheet && (
          <Button kind="quiet" icon={Plus} onClick={() => show('new-terrain')}>
            New terrain…
          </Button>
        )}
        <Button
          kind="quiet"
          icon={SlidersHorizontal}
          onClick={() => show(held ? 'terrains' : 'tiles')}
        >
          Edit tileset…
        </Button>
      </div>
    </>
  );
}
