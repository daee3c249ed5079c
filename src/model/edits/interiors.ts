import { edit, type Draft } from '../draft.ts';
import { getLevel, getTilex, levelsOf, levelTilexes, type Tables } from '../lookup.ts';
import type { Game } from '../records.ts';
import { allRecords } from '../table.ts';
import { copyNamer } from '../words.ts';
import { Copier } from './copier.ts';
import { piecesOf, type Fragment } from './fragments/fragment.ts';
import { deleteLevel } from './levels.ts';
import { adoptPictures } from './pictures.ts';

/** What has an interior: a building, or a farm's Level, which has the cave. */
export interface Owner {
  readonly type: 'tilex' | 'level';
  readonly id: number;
}

export function interiorLink(game: Tables, { type, id }: Owner): number | undefined {
  return type === 'tilex'
    ? game.tilexes.records[id]?.interior
    : game.levels.records[id]?.farm?.cave;
}

export function ownersOf(game: Tables, link: number): Owner[] {
  const buildings = allRecords(game.tilexes).filter(({ interior }) => interior === link);
  const farms = allRecords(game.levels).filter(({ farm }) => farm?.cave === link);
  return [
    ...buildings.map(({ id }) => ({ type: 'tilex', id }) as const),
    ...farms.map(({ id }) => ({ type: 'level', id }) as const),
  ];
}

/** Makes a Level the inside of its owner, or of nothing. */
export function linkInterior(draft: Draft, levelId: number, owner: Owner | undefined): void {
  // Levels from another game bring links that this one has yet to hand out.
  const taken = new Set(allRecords(draft.levels).map(({ farm }) => farm?.inside));
  let link = draft.newLink();
  while (taken.has(link)) link = draft.newLink();
  const setOnFarm = (id: number, field: 'inside' | 'cave') => {
    const level = getLevel(draft, id);
    draft.levels.put({ ...level, farm: level.farm && { ...level.farm, [field]: link } });
  };
  setOnFarm(levelId, 'inside');
  if (owner?.type === 'tilex') draft.tilexes.put({ ...getTilex(draft, owner.id), interior: link });
  else if (owner) setOnFarm(owner.id, 'cave');
}

/** Copies the interiors of a fragment's buildings from the game that it was taken from. */
export function bringInteriors(draft: Draft, from: Game, { parts }: Fragment): void {
  const links = new Set(parts.flatMap(piecesOf).flatMap(({ tilex }) => tilex.interior ?? []));
  for (const level of levelsOf(from).filter(({ farm }) => links.has(farm?.inside ?? -1))) {
    const used = new Set(levelTilexes(from, level).map(({ picture }) => picture));
    const pictures = from.pictures.filter(({ fileName }) => used.has(fileName));
    const copier = new Copier(draft, from, adoptPictures(draft, pictures));
    copier.level({ ...level, underlay: null });
    copier.links.clearLoneOnes();
  }
}

/**
 * Finishes an edit, so that each interior again has one owner. A copy of a building gets a copy of
 * its interior, and an interior goes when its building does.
 */
export function followBuildings(before: Game, after: Game): Game {
  const links = new Set(levelsOf(after).flatMap(({ farm }) => farm?.inside ?? []));
  if (links.size === 0) return after;
  return edit(after, (draft) => links.forEach((link) => follow(draft, before, link)));
}

function follow(draft: Draft, before: Game, link: number): void {
  const levels = allRecords(draft.levels).filter(({ farm }) => farm?.inside === link);
  const owners = ownersOf(draft, link);
  if (levels.length === 1 && owners.length === 1) return;
  const old = levels.find(({ id }) => before.levels.records[id]?.farm?.inside === link);
  const newOwners = owners.filter((owner) => interiorLink(before, owner) !== link);
  const isKept = newOwners.length < owners.length;

  function linkCopy(id: number, owner: Owner | undefined): void {
    linkInterior(draft, id, owner);
    // A second building on a farm is yet to be built, so the record of what stands is not its own.
    if (!isKept || owner?.type !== 'tilex') return;
    if (!before.levels.records[getTilex(draft, owner.id).level]) return;
    const level = getLevel(draft, id);
    draft.levels.put({ ...level, farm: { ...level.farm!, current: [], scenery: null } });
  }

  for (const { id } of levels.filter((level) => level !== old)) linkCopy(id, newOwners.shift());
  const hasMoved = old && !isKept && newOwners.shift();
  const source = old ?? levels[0];
  if (!source) return;
  for (const owner of newOwners) {
    const nameCopy = copyNamer(allRecords(draft.levels).map(({ name }) => name));
    const copy = new Copier(draft, draft).level({ ...source, name: nameCopy(source.name) });
    linkCopy(copy, owner);
  }
  if (old && !isKept && !hasMoved && ownersOf(before, link).length > 0) deleteLevel(draft, old.id);
}
