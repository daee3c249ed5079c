import { basename } from 'pathe';
import type { MapSource } from '../../model/map-source.ts';
import { baselineOf } from './faithful/baseline.ts';
import { skippedParts } from './skipped.ts';

/** What a faithful copy of a map would keep, and a self-contained one does not. */
export async function sourceLosses(source: MapSource): Promise<string[]> {
  const { map, everyLayer, tilesets, extras, extent } = await baselineOf(source);
  const objects = extras.flatMap((extra) => extra.objects);
  const linked = source.others.map(({ path }) => basename(path));
  return [
    ...skippedParts(map, everyLayer, tilesets, objects),
    linked.length > 0 && `The links to ${linked.join(', ')}, which are copied into the map.`,
    map.infinite &&
      `That the map is infinite: column ${extent.col}, row ${extent.row} becomes 0, 0.`,
  ].filter((loss) => typeof loss === 'string');
}
