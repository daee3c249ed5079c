import { parse } from 'pathe';
import type { Draft } from '../draft.ts';
import { findPicture, getRoom, mainTilex, type Tables } from '../lookup.ts';
import { sheetSize } from '../pictures.ts';
import type { Picture, Tilex } from '../records.ts';
import { allRecords } from '../table.ts';
import { membersOf, renumbered, shareOf } from '../terrain/members.ts';
import type { Tileset } from '../tileset.ts';
import { deleteTilexes, updateTilex } from './tilexes.ts';

function looksAlike(a: Picture, b: Picture): boolean {
  return (
    a.data === b.data &&
    (a.data !== '' || a.fileName === b.fileName) &&
    a.transparentColor === b.transparentColor &&
    JSON.stringify(a.sheet) === JSON.stringify(b.sheet)
  );
}

/** Names differ by more than their case, so that the pictures can be written to any disk. */
function freeFileName(pictures: readonly Picture[], wanted: string): string {
  const taken = new Set(pictures.map(({ fileName }) => fileName.toLowerCase()));
  let name = wanted;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++) {
    name = wanted.replace(/(\.[^.]+)?$/, `-${copy}$1`);
  }
  return name;
}

/** Whether two pictures also say the same of their tiles, wherever their maps number them from. */
export function isSameTileset(a: Picture, b: Picture): boolean {
  const facts = ({ tileset, properties }: Picture) =>
    JSON.stringify([tileset && { ...tileset, firstId: 0 }, properties]);
  return looksAlike(a, b) && facts(a) === facts(b);
}

/** Stores a picture unless the game has it already. Returns its name in the game. */
export function addPicture(draft: Draft, picture: Picture, isTwin = looksAlike): string {
  const twin = draft.pictures.find((other) => isTwin(other, picture));
  if (twin && !twin.tileset && picture.tileset) {
    updatePicture(draft, twin.fileName, { tileset: picture.tileset });
  }
  if (twin) return twin.fileName;
  const fileName = freeFileName(draft.pictures, picture.fileName);
  draft.pictures = [...draft.pictures, { ...picture, fileName }];
  return fileName;
}

/** Stores another game's pictures. Returns their names here, by their names there. */
export function adoptPictures(draft: Draft, pictures: readonly Picture[], isTwin = looksAlike) {
  return new Map<string | null, string>(
    pictures.map((picture) => [picture.fileName, addPicture(draft, picture, isTwin)]),
  );
}

/** Tiles are known by their row and column, so new pixels or a new slicing leave the map alone. */
export function updatePicture(
  draft: Draft,
  fileName: string,
  fields: Partial<Omit<Picture, 'fileName'>>,
): void {
  const old = findPicture(draft, fileName);
  draft.pictures = draft.pictures.map((each) => (each === old ? changed(old, fields) : each));
}

/** Ids run along the rows, so what is said of a tile needs another id when the rows change length. */
function changed(old: Picture, fields: Partial<Picture>): Picture {
  const next = { ...old, ...fields };
  const [was, now] = [sheetSize(old).cols, sheetSize(next).cols];
  if (!old.sheet || !next.sheet || !next.tileset || was === now || was === 0) return next;
  const newId = (id: number) => (id % was < now ? Math.floor(id / was) * now + (id % was) : null);
  return { ...next, tileset: renumbered(next.tileset, newId) };
}

/** Stores a tileset in its sheet, or shares it out among the pictures of its collection. */
export function setTileset(draft: Draft, fileName: string, tileset: Tileset): void {
  const members = new Set(membersOf(draft.pictures, findPicture(draft, fileName)!));
  draft.pictures = draft.pictures.map((each) => {
    if (!members.has(each)) return each;
    const tileId = each.sheet ? null : (each.tileset?.tileId ?? null);
    return { ...each, tileset: tileId === null ? tileset : shareOf(tileset, tileId) };
  });
}

/** The pictures that a map was opened without, and that a file of this name stands for. */
export function picturesAwaiting(pictures: readonly Picture[], file: string): Picture[] {
  const stem = (path: string) => parse(path).name.toLowerCase();
  return pictures.filter(
    ({ data, fileName, wantedAt = fileName }) => data === '' && stem(wantedAt) === stem(file),
  );
}

/** Gives a picture new pixels. What showed it while its size was unknown takes that size now. */
export function replacePixels(
  draft: Draft,
  fileName: string,
  { data, mediaType, width, height }: Picture,
): void {
  updatePicture(draft, fileName, { data, mediaType, width, height });
  for (const { id, size, offset } of pictureUsers(draft, fileName)) {
    if (size?.width !== 0 || size.height !== 0) continue;
    // A sprite stands on its bottom edge, and its top has to stay where it is.
    const lowered = { x: offset?.x ?? 0, y: (offset?.y ?? 0) + height };
    updateTilex(draft, id, { size: { width, height }, offset: lowered });
  }
}

export function pictureUsers(game: Tables, fileName: string): Tilex[] {
  return allRecords(game.tilexes).filter((tilex) => tilex.picture === fileName);
}

/** Deletes a picture and what was painted with it. A floor stays, without its picture. */
export function deletePicture(draft: Draft, fileName: string): void {
  const doomed: number[] = [];
  for (const tilex of pictureUsers(draft, fileName)) {
    const isFloor = mainTilex(draft, getRoom(draft, tilex.room))?.id === tilex.id;
    if (isFloor) updateTilex(draft, tilex.id, { picture: null, tile: null });
    else doomed.push(tilex.id);
  }
  deleteTilexes(draft, doomed);
  for (const level of allRecords(draft.levels)) {
    if (level.underlay?.picture === fileName) draft.levels.put({ ...level, underlay: null });
  }
  draft.pictures = draft.pictures.filter((picture) => picture.fileName !== fileName);
}
