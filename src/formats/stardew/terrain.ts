import { entryBySaveId } from '../../farm/catalogue/catalogue.ts';
import { HOED_SOIL } from '../../farm/edits.ts';
import type { FarmItem, FarmItemOf } from '../../model/farm-items.ts';
import type { XmlNode } from '../input/xml.ts';
import { classOf, elementsAt, flagAt, numberAt, textAt } from './fields.ts';
import { unknownThing, type Thing } from './objects.ts';

const CLUMPS = new Map<string, FarmItemOf<'debris'>>([
  ['44', { type: 'debris', kind: 'big-weeds' }],
  ['46', { type: 'debris', kind: 'big-weeds' }],
  ['600', { type: 'debris', kind: 'stump' }],
  ['602', { type: 'debris', kind: 'log' }],
  ['622', { type: 'debris', kind: 'boulder', variant: 'meteorite' }],
  ['672', { type: 'debris', kind: 'boulder' }],
]);

/** The `growthStage` from which a tree is fully grown. */
const GROWN = { wild: 5, fruit: 4 };

/** The catalogue's item, or a plain one of its sort for what a mod has added. */
function listed(saveId: string, plain: FarmItem): Thing {
  return { item: entryBySaveId(saveId)?.item ?? plain };
}

export function readTerrain(feature: XmlNode): Thing {
  switch (classOf(feature)) {
    case 'HoeDirt':
      return readSoil(feature);
    case 'Flooring':
      return listed(`floor:${textAt(feature, 'whichFloor')}`, { type: 'path' });
    case 'Grass':
      return listed(`grass:${textAt(feature, 'grassType')}`, { type: 'grass' });
    case 'Tree':
      return readTree(feature, 'wild', `tree:${textAt(feature, 'treeType')}`);
    case 'FruitTree':
      return readTree(feature, 'fruit', `fruit:${textAt(feature, 'treeId', 'treeType')}`);
    case 'Bush':
      return { item: { type: 'tree', kind: 'bush', variant: 'tea-bush' } };
    default:
      return unknownThing(classOf(feature));
  }
}

function readTree(tree: XmlNode, kind: keyof typeof GROWN, saveId: string): Thing {
  const variant = entryBySaveId(saveId)?.id;
  const stage = stageOf(tree, kind);
  return { item: { type: 'tree', kind, ...(variant && { variant }), ...(stage && { stage }) } };
}

function stageOf(tree: XmlNode, kind: keyof typeof GROWN): FarmItemOf<'tree'>['stage'] {
  const growth = numberAt(tree, 'growthStage');
  if (flagAt(tree, 'stump')) return 'stump';
  if (kind === 'wild' && growth === 0) return 'seed';
  return growth < GROWN[kind] ? 'sapling' : undefined;
}

function readSoil(soil: XmlNode): Thing {
  const [crop] = elementsAt(soil, 'crop');
  if (crop && flagAt(crop, 'forageCrop')) return { item: { type: 'debris', kind: 'forage' } };
  const id = crop && !flagAt(crop, 'dead') ? textAt(crop, 'indexOfHarvest', 'seedIndex') : '';
  if (!crop || !id) return { item: HOED_SOIL };
  const known = entryBySaveId(`crop:${id}`) ?? entryBySaveId(`seed:${textAt(crop, 'seedIndex')}`);
  const name = known?.name ?? (/^\d+$/.test(id) ? `Crop ${id}` : id);
  return {
    item: { type: 'plot', crop: name, growing: true, trellis: flagAt(crop, 'raisedSeeds') },
  };
}

export function readClump(clump: XmlNode): Thing {
  const id = textAt(clump, 'parentSheetIndex');
  if (classOf(clump) === 'GiantCrop') {
    // Until 1.6 it had only the id of its harvest.
    const crop = textAt(clump, 'id') || entryBySaveId(`crop:${id}`)?.name;
    const item = entryBySaveId(`giant:${crop}`)?.item;
    return item ? { item } : { item: { type: 'object', kind: 'machine' }, name: 'Giant crop' };
  }
  const item = CLUMPS.get(id);
  return item ? { item } : unknownThing(`Large object ${id}`.trim());
}
