import { change } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import type { Cell } from '../../../grid/cell.ts';
import { gridOf, SQUARE, type Grid } from '../../../grid/grid.ts';
import { setTileset } from '../../../model/edits/pictures.ts';
import { findPicture } from '../../../model/lookup.ts';
import { sheetSize, tileRect } from '../../../model/pictures.ts';
import type { Picture } from '../../../model/records.ts';
import { idOfTile, joinedTileset, membersOf } from '../../../model/terrain/members.ts';
import type { Tileset } from '../../../model/tileset.ts';

const COLLECTION_COLUMNS = 8;

/** A tileset as the dialog shows it: its tiles in rows, whether of one sheet or of many pictures. */
export interface OpenTileset {
  readonly members: readonly Picture[];
  readonly tileset: Tileset;
  /** The cells that its labels are read for. */
  readonly grid: Grid;
  readonly rows: number;
  readonly cols: number;
  /** The size of its largest tile, in pixels. */
  readonly tileWidth: number;
  readonly tileHeight: number;
  idAt(cell: Cell): number | null;
  placeOf(id: number): Cell | null;
}

export function openTileset(
  pictures: readonly Picture[],
  picture: Picture,
  grid = gridOf(SQUARE),
): OpenTileset {
  const members = membersOf(pictures, picture);
  const rects = members.map((member) => tileRect(member, { row: 0, col: 0 }));
  const ids = picture.sheet ? null : members.map((member) => idOfTile(member, null)!);
  const across = Math.min(COLLECTION_COLUMNS, members.length);
  const { rows, cols } = ids
    ? { rows: Math.ceil(ids.length / across), cols: across }
    : sheetSize(picture);
  return {
    members,
    tileset: joinedTileset(members),
    grid,
    rows,
    cols,
    tileWidth: Math.max(1, ...rects.map(({ width }) => width)),
    tileHeight: Math.max(1, ...rects.map(({ height }) => height)),
    idAt: (cell) => (ids ? (ids[cell.row * cols + cell.col] ?? null) : idOfTile(picture, cell)),
    placeOf(id) {
      const index = ids ? ids.indexOf(id) : id;
      if (index < 0 || index >= rows * cols) return null;
      return { row: Math.floor(index / cols), col: index % cols };
    },
  };
}

/** One undo step, or with a `merge` key a part of one. `apply` is given the tileset as it is now. */
export function changeTileset(
  editor: Editor,
  { members }: OpenTileset,
  apply: (tileset: Tileset) => Tileset,
  merge?: string,
): void {
  const { fileName } = members[0]!;
  change(
    editor,
    'Edit tileset',
    (draft) => {
      const old = joinedTileset(membersOf(draft.pictures, findPicture(draft, fileName)!));
      const next = apply(old);
      if (next !== old) setTileset(draft, fileName, next);
    },
    merge === undefined ? {} : { merge: `tileset ${fileName} ${merge}` },
  );
}
