import type { TerrainSet } from '../../../model/tileset.ts';
import type { OpenTileset } from '../tileset/open-tileset.ts';
import { OneTile } from '../tileset/TileCanvas.tsx';
import { iconOf } from './choose.ts';
import { terrainName } from './gaps.ts';
import './terrain.css';

interface Props {
  readonly open: OpenTileset;
  readonly set: TerrainSet;
  readonly chosen: number | null;
  readonly onChoose: (terrain: number) => void;
  readonly showsColors?: boolean;
}

/** A button for each terrain of a set. */
export function TerrainChips({ open, set, chosen, onChoose, showsColors }: Props) {
  return set.terrains.map(({ color }, at) => (
    <button
      // oxlint-disable-next-line react/no-array-index-key -- a terrain is known by its place
      key={at}
      type="button"
      className="terrain-chip"
      title={set.name}
      aria-pressed={chosen === at + 1}
      onClick={() => onChoose(at + 1)}
    >
      <OneTile open={open} id={iconOf(set, at + 1)} />
      <span>{terrainName(set, at + 1)}</span>
      {showsColors && color && <i style={{ background: color }} />}
    </button>
  ));
}
