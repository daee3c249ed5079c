import { CROPS } from '../../farm/crops.ts';
import { HOED_SOIL } from '../../farm/edits.ts';
import type { FarmItemOf } from '../../model/farm-items.ts';
import type { XmlNode } from '../input/xml.ts';
import { classOf, elementsAt, flagAt, textAt } from './fields.ts';
import { unknownThing, type Thing } from './objects.ts';

const CLUMPS = new Map<string, FarmItemOf<'debris'>['kind']>([
  ['600', 'stump'],
  ['602', 'log'],
  ['622', 'boulder'],
  ['672', 'boulder'],
]);

export function readTerrain(feature: XmlNode): Thing {
  switch (classOf(feature)) {
    case 'HoeDirt':
      return readSoil(feature);
    case 'Flooring':
      return { item: { type: 'path' } };
    case 'Grass':
      return { item: { type: 'grass' } };
    case 'Tree':
      return { item: { type: 'tree', kind: 'wild' } };
    case 'FruitTree':
      return { item: { type: 'tree', kind: 'fruit' } };
    case 'Bush':
      return { item: { type: 'tree', kind: 'bush' } };
    default:
      return unknownThing(classOf(feature));
  }
}

function readSoil(soil: XmlNode): Thing {
  const [crop] = elementsAt(soil, 'crop');
  if (crop && flagAt(crop, 'forageCrop')) return { item: { type: 'debris', kind: 'forage' } };
  const id = crop && !flagAt(crop, 'dead') ? textAt(crop, 'indexOfHarvest', 'seedIndex') : '';
  if (!crop || !id) return { item: HOED_SOIL };
  const name = CROPS.get(id) ?? (/^\d+$/.test(id) ? `Crop ${id}` : id);
  return {
    item: { type: 'plot', crop: name, growing: true, trellis: flagAt(crop, 'raisedSeeds') },
  };
}

export function readClump(clump: XmlNode): Thing {
  if (classOf(clump) === 'GiantCrop') {
    return { item: { type: 'object', kind: 'machine' }, name: 'Giant crop' };
  }
  const id = textAt(clump, 'parentSheetIndex');
  const kind = CLUMPS.get(id);
  return kind ? { item: { type: 'debris', kind } } : unknownThing(`Large object ${id}`.trim());
}
