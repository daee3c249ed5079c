import * as v from 'valibot';
import { flag } from './values.ts';

export const GROUNDS = [
  'soil',
  'firm',
  'sand',
  'firm-sand',
  'walkway',
  'water',
  'blocked',
] as const;
export type Ground = (typeof GROUNDS)[number];

export const FARM_ITEM_SCHEMAS = [
  v.strictObject({
    type: v.literal('sprinkler'),
    kind: v.picklist(['basic', 'quality', 'iridium']),
    nozzle: flag,
  }),
] as const;
