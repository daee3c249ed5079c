import type { Cell } from '../../grid/cell.ts';
import { regionFromCells, subtract, unite, type Region } from '../../grid/region.ts';
import type { Draft } from '../draft.ts';
import { getRoom, tilexRegion } from '../lookup.ts';
import type { Picture } from '../records.ts';
import type { Variant } from '../terrain/choose.ts';
import { artOfTile } from '../terrain/members.ts';
import type { TileChange } from '../terrain/settle.ts';
import { paintOf, samePaint, visiblePaints, type Paint } from './paint.ts';
import { addTilexes, setTilexRegion } from './tilexes.ts';

function push<Key>(lists: Map<Key, Cell[]>, key: Key, cell: Cell): void {
  if (!lists.has(key)) lists.set(key, []);
  lists.get(key)!.push(cell);
}

/** The paints that some changes lay, each with its cells. `sizeOf` says how large a tile is drawn. */
export function paintsOfChanges(
  changes: readonly TileChange[],
  members: readonly Picture[],
  sizeOf: (picture: Picture) => Partial<Paint>,
): { paint: Paint; region: Region }[] {
  const cellsByTile = new Map<string, Cell[]>();
  const variants = new Map<string, Variant>();
  for (const { cell, tile } of changes) {
    if (!tile) continue;
    const key = `${tile.id} ${tile.flipX} ${tile.flipY} ${tile.turn}`;
    variants.set(key, tile);
    push(cellsByTile, key, cell);
  }
  return [...cellsByTile].flatMap(([key, cells]) => {
    const { id, flipX, flipY, turn } = variants.get(key)!;
    const art = artOfTile(members, id);
    if (!art) return [];
    const shown = { ...sizeOf(art.picture), picture: art.picture.fileName, tile: art.tile };
    return [{ paint: paintOf({ ...shown, flipX, flipY, turn }), region: regionFromCells(cells) }];
  });
}

/** Lays many tiles at once. Each Tilex is rewritten once, however many of its cells come and go. */
export function changeTiles(
  draft: Draft,
  roomId: number,
  changes: readonly TileChange[],
  laid: readonly { paint: Paint; region: Region }[],
): void {
  const lost = new Map<number, Cell[]>();
  for (const { cell, old } of changes) if (old) push(lost, old.tilex.id, cell);
  const fresh = new Set(laid);
  const rewritten = visiblePaints(draft, getRoom(draft, roomId)).flatMap((tilex) => {
    const gained = laid.find((each) => fresh.has(each) && samePaint(each.paint, tilex));
    if (!gained && !lost.has(tilex.id)) return [];
    if (gained) fresh.delete(gained);
    const old = tilexRegion(draft, tilex);
    const rest = subtract(old, regionFromCells(lost.get(tilex.id) ?? []));
    const region = gained ? unite(rest, gained.region) : rest;
    return region === old ? [] : [{ id: tilex.id, region }];
  });
  for (const { id, region } of rewritten) setTilexRegion(draft, id, region);
  addTilexes(
    draft,
    roomId,
    Array.from(fresh, ({ paint, region }) => ({ ...paint, region })),
  );
}
