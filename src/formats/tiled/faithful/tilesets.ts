import type { Picture } from '../../../model/records.ts';
import { quoted } from '../../input/text.ts';
import { Catalogue } from '../catalogue.ts';
import type { Part } from '../document.ts';
import { merged } from './merge.ts';
import {
  listOf,
  memberOf,
  rootOf,
  valueOf,
  withList,
  withNamed,
  withValues,
  written,
} from './nodes.ts';
import type { PlacedTileset } from './numbering.ts';
import type { Node } from './syntax.ts';
import type { Comparison } from './version.ts';

const OLD_TERRAIN = /<terraintypes|"terrains"|<wang(corner|edge)color|"(corner|edge)colors"/;

/** The forms of terrain from before Tiled 1.5 cannot be edited in place, so ours replace them. */
function withoutOldTerrain(tileset: Node): Node {
  const tiles = listOf(tileset, 'tiles').map((tile) => withNamed(tile, { terrain: undefined }));
  const gone = { terraintypes: undefined, terrains: undefined, wangsets: undefined };
  return withNamed(withList(tileset, 'tiles', tiles), gone);
}

function editedTileset(node: Node, placed: PlacedTileset, { after, lost }: Comparison): Node {
  const { tileset, pictures } = placed;
  const partsOf = (sheets: readonly Picture[]): Part[] =>
    new Catalogue(after.numbering.files, sheets, [])
      .finish('', after.level.grid)
      .map((part) => ({ ...part, values: { ...part.values, firstgid: undefined } }));
  const [base, ours] = [partsOf(tileset.pictures), partsOf(pictures)];
  if (JSON.stringify(base) === JSON.stringify(ours)) return node;
  const isSheet = tileset.tiled.image !== '';
  if (
    !base[0] ||
    !ours[0] ||
    [...tileset.pictures, ...pictures].some(({ sheet }) => !sheet === isSheet)
  ) {
    lost.add(
      `Changes to the tileset ${quoted(tileset.tiled.name)}, which is cut up differently here.`,
    );
    return node;
  }
  const [was, now] = [written(node, base[0], 'tilesets'), written(node, ours[0], 'tilesets')];
  const hasNewTerrain = memberOf(was, 'wangsets')?.text !== memberOf(now, 'wangsets')?.text;
  const source = hasNewTerrain && OLD_TERRAIN.test(node.text) ? withoutOldTerrain(node) : node;
  return merged(source, was, now);
}

const isDeleted = ({ tileset, pictures }: PlacedTileset) =>
  pictures.length === 0 && tileset.pictures.length > 0;

/** The root of a tileset's own file with the user's edits, or of any other file as it is. */
export function editedFile(path: string, text: string, comparison: Comparison): Node {
  const placed = comparison.after.numbering.placed.find(({ tileset }) => tileset.path === path);
  const root = rootOf(text);
  return placed && !isDeleted(placed) ? editedTileset(root, placed, comparison) : root;
}

/** The map with its list of tilesets brought up to date. Call it once the layers are written. */
export function withTilesets(root: Node, stem: string, comparison: Comparison): Node {
  const { after, writtenGids } = comparison;
  const { numbering } = after;
  const unlisted = new Set(numbering.placed);
  const listed = listOf(root, 'tilesets').flatMap((node) => {
    const firstgid = Number(valueOf(node, 'firstgid') ?? 1);
    const placed = [...unlisted].find(({ tileset }) => tileset.tiled.firstgid === firstgid);
    if (!placed) return node;
    unlisted.delete(placed);
    if (isDeleted(placed)) return [];
    const edited = placed.tileset.path === null ? editedTileset(node, placed, comparison) : node;
    return placed.firstgid === firstgid
      ? edited
      : withValues(edited, { firstgid: placed.firstgid });
  });
  // A tileset that only a template named joins the map when the map itself uses a tile of it.
  const used = new Set(Array.from(writtenGids, (gid) => numbering.tilesetOf(gid)));
  const joining = [...unlisted]
    .filter((placed) => used.has(placed))
    .map(({ firstgid, tileset }) => ({ values: { firstgid, source: tileset.path ?? undefined } }));
  const added = [...joining, ...numbering.finish(stem, after.level.grid)];
  return withList(root, 'tilesets', [
    ...listed,
    ...added.map((part) => written(root, part, 'tilesets')),
  ]);
}
