// What covers a cell's ground: a material, or a farm's ground.
import { isInterior } from '../../farm/maps/names.ts';
import type { Ground } from '../../model/farm-items.ts';
import { MATERIAL_NAMES, MATERIALS, type MaterialName } from '../../model/materials.ts';
import type { Level, Tilex } from '../../model/records.ts';
import type { Part, Skin } from './skin.ts';

interface GroundFacts {
  readonly title: string;
  /** The material whose tiles it takes while it has none. */
  readonly like: MaterialName;
  /** The part that draws it inside a building. */
  readonly indoors?: 'floor' | 'wall';
}

/** From back to front. */
export const FARM_GROUNDS: Readonly<Record<Ground, GroundFacts>> = {
  soil: { title: 'Tillable soil', like: 'dirt' },
  sand: { title: 'Tillable sand', like: 'sand' },
  'firm-sand': { title: 'Firm sand', like: 'sand' },
  walkway: { title: 'Walkway', like: 'cobbles', indoors: 'floor' },
  firm: { title: 'Firm ground', like: 'grass', indoors: 'floor' },
  water: { title: 'Farm water', like: 'shallow-water' },
  blocked: { title: 'Blocked ground', like: 'forest', indoors: 'wall' },
};

interface Cover {
  readonly title: string;
  /** The parts that may draw it, the best first. */
  readonly names: readonly string[];
  readonly indoors?: GroundFacts['indoors'];
}

/** From back to front. A cover's rank is its place here. */
export const COVERS: readonly Cover[] = [
  ...Object.entries(FARM_GROUNDS).map(([name, { like, ...facts }]) => ({
    ...facts,
    names: [`ground:${name}`, `material:${like}`],
  })),
  ...MATERIAL_NAMES.map((name) => ({ title: MATERIALS[name].title, names: [`material:${name}`] })),
];

const RANKS = new Map(COVERS.map(({ names }, rank) => [names[0]!, rank]));

export const NO_COVER = -1;

export function rankOf({ material, ground }: Partial<Pick<Tilex, 'material' | 'ground'>>): number {
  return RANKS.get(material ? `material:${material}` : `ground:${ground}`) ?? NO_COVER;
}

export function coverPart(skin: Skin, { farm }: Level, rank: number): Part | undefined {
  const { names, indoors } = COVERS[rank]!;
  const isIndoors = indoors && (farm?.map === 'greenhouse' || isInterior(farm?.map));
  return isIndoors ? skin.find(`${indoors}:timber`, indoors) : skin.find(...names);
}
