import { lookOf } from '../../draw/looks/looks.ts';
import type { GridSpec } from '../../grid/grid.ts';
import { colorChannels } from '../../model/color.ts';
import type { Level } from '../../model/records.ts';
import type { Part, Scalars } from './document.ts';
import { fieldsAsProperties } from './object-writer.ts';
import { writeColor } from './properties.ts';

function gridValues(spec: GridSpec): Scalars {
  const size = { tilewidth: spec.cellWidth, tileheight: spec.cellHeight };
  if (spec.kind === 'square') return { orientation: 'orthogonal', ...size };
  return {
    orientation: 'hexagonal',
    ...size,
    hexsidelength: spec.sideLength,
    staggeraxis: spec.axis === 'rows' ? 'y' : 'x',
    staggerindex: spec.parity,
  };
}

/** What a map says of itself, without its tilesets and layers. */
export function mapPart(level: Level, spec: GridSpec): Part {
  const background = lookOf(level).rock;
  const values = {
    version: '1.8',
    ...gridValues(spec),
    renderorder: level.tileOrder,
    width: level.width,
    height: level.height,
    infinite: false,
    backgroundcolor: colorChannels(background)[3] > 0 ? writeColor(background) : undefined,
  };
  return { values, properties: fieldsAsProperties({ notes: level.notes }, level.properties) };
}
