import { useRef, useState } from 'react';
import { useEditor } from '../../../ui/editor-context.ts';
import { labelSlots, labelsOfTile } from '../../../model/terrain/labelling.ts';
import type { TerrainSet } from '../../../model/tileset.ts';
import { terrainInHand } from '../terrain/in-hand.ts';
import { terrainName } from '../terrain/gaps.ts';
import { LabelMarks, slotPath, slotsAt } from './LabelMarks.tsx';
import { changeTileset, type OpenTileset } from './open-tileset.ts';
import { clamp, SheetView, type Spot } from './SheetView.tsx';
import { TerrainFields, type Chosen } from './TerrainFields.tsx';

const PARTS = { corner: 'corners', edge: 'sides', mixed: 'corners and sides' };

/** Labels corners and sides by hand. */
export function TerrainsTab({ open }: { readonly open: OpenTileset }) {
  const editor = useEditor();
  const sets = open.tileset.terrainSets;
  const [wanted, choose] = useState<Chosen>(() => {
    const held = terrainInHand(editor);
    return held?.fileName === open.members[0]!.fileName ? held : { set: 0, terrain: 1 };
  });
  const [aim, setAim] = useState<Spot | null>(null);
  const [picksLone, setPicksLone] = useState(false);
  const drags = useRef(0);
  const at = Math.max(0, Math.min(wanted.set, sets.length - 1));
  const set = sets[at];
  const terrain = Math.min(wanted.terrain, set?.terrains.length ?? 0);

  function changeSet(apply: (old: TerrainSet) => TerrainSet, merge?: string): void {
    changeTileset(
      editor,
      open,
      (tileset) => {
        const next = apply(tileset.terrainSets[at]!);
        if (next === tileset.terrainSets[at]) return tileset;
        return { ...tileset, terrainSets: tileset.terrainSets.with(at, next) };
      },
      merge,
    );
  }

  /** A drag that begins on the terrain's own label takes labels off. */
  function press(start: Spot) {
    const first = open.idAt(start.cell);
    if (!set || terrain === 0 || first === null) return;
    if (picksLone) {
      const own = { ...set.terrains[terrain - 1]!, loneTile: first };
      changeSet((old) => ({ ...old, terrains: old.terrains.with(terrain - 1, own) }));
      return setPicksLone(false);
    }
    const aimed = slotsAt(open, set, start);
    const label = aimed.every((slot) => labelsOfTile(set, first)[slot] === terrain) ? 0 : terrain;
    const merge = `labels ${editor.document.getState().history.past.length} ${drags.current++}`;
    const follow = (spot: Spot) => {
      const id = open.idAt(spot.cell);
      // A drag that began in the middle of a tile labels whole tiles, and no other drag does.
      const slots = aimed.length > 1 ? aimed : slotsAt(open, set, spot);
      if (id === null || slots.length !== aimed.length) return;
      changeSet((old) => labelSlots(old, id, slots, label), merge);
    };
    follow(start);
    return follow;
  }

  function hint(): string {
    if (!set || terrain === 0) return 'Add a terrain, and then mark where it is on each tile.';
    const name = terrainName(set, terrain);
    if (picksLone) return `Click the tile for one cell of ${name} with no neighbours.`;
    return `Click or drag over the ${PARTS[set.kind]} that are ${name}; again to clear. The middle takes the whole tile.`;
  }

  return (
    <>
      <SheetView
        open={open}
        hint={hint()}
        onPress={press}
        onHover={setAim}
        onEnter={() => aim && press(aim)}
        onArrow={(step) => {
          const x = clamp((aim?.x ?? 0.5) + step.col / 3, 1 / 6, open.cols - 1 / 6);
          const y = clamp((aim?.y ?? 0.5) + step.row / 3, 1 / 6, open.rows - 1 / 6);
          setAim({ x, y, cell: { row: Math.floor(y), col: Math.floor(x) } });
        }}
      >
        {set && <LabelMarks {...{ open, set, terrain }} />}
        {set && aim && terrain > 0 && (
          <path
            className="aim"
            d={slotsAt(open, set, aim)
              .map((slot) => slotPath(open, aim.cell, slot))
              .join('')}
          />
        )}
      </SheetView>
      <TerrainFields
        {...{ open, choose, changeSet, picksLone, setPicksLone }}
        chosen={{ set: at, terrain }}
      />
    </>
  );
}
