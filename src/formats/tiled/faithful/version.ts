import type { Cell, Point } from '../../../grid/cell.ts';
import { gridOf } from '../../../grid/grid.ts';
import { getLevel } from '../../../model/lookup.ts';
import type { Game } from '../../../model/records.ts';
import { FloorPlan } from '../../../plan/floor-plan.ts';
import { rounded } from '../../output/xml.ts';
import { anchorOfAlignment, anchorToCorner, BOTTOM_LEFT } from '../anchor.ts';
import type { PictureFiles } from '../catalogue.ts';
import type { Layer, Part } from '../document.ts';
import { LayerWriter } from '../layer-writer.ts';
import { mapPart } from '../map-part.ts';
import type { Baseline } from './baseline.ts';
import { Numbering } from './numbering.ts';

/** The pixel of the map at which the Level begins. Only an infinite map keeps its coordinates. */
function originOf({ map, grid: spec }: Baseline, plan: FloorPlan, corner: Cell): Point {
  if (!map.infinite) return { x: 0, y: 0 };
  const { grid, level } = plan;
  const inMap = gridOf(
    level.grid.kind === 'hex' && spec.kind === 'hex'
      ? { ...level.grid, parity: spec.parity }
      : level.grid,
  );
  const [there, here] = [inMap.centre(corner), grid.centre({ row: 0, col: 0 })];
  return { x: (there.x - here.x) * grid.unit, y: (there.y - here.y) * grid.unit };
}

/** An object in the map's pixels, at the anchor that its tileset asks for. */
function placedObject(part: Part, origin: Point, numbering: Numbering): Part {
  const { x, y, width, height, rotation, gid = 0 } = part.values;
  const alignment = numbering.tilesetOf(Number(gid))?.tileset.tiled.objectalignment ?? '';
  const size = { width: Number(width), height: Number(height) };
  const ours = anchorToCorner(size, BOTTOM_LEFT, Number(rotation));
  const theirs = anchorToCorner(size, anchorOfAlignment(alignment), Number(rotation));
  const place = {
    x: rounded(Number(x) + origin.x + ours.x - theirs.x),
    y: rounded(Number(y) + origin.y + ours.y - theirs.y),
  };
  return { ...part, values: { ...part.values, ...place } };
}

function placedLayer(layer: Layer, origin: Point, numbering: Numbering): Layer {
  const objects = layer.objects?.map((part) => placedObject(part, origin, numbering));
  if (layer.type !== 'imagelayer') return { ...layer, objects };
  const offsetx = rounded(Number(layer.values.offsetx ?? 0) + origin.x);
  const offsety = rounded(Number(layer.values.offsety ?? 0) + origin.y);
  return { ...layer, values: { ...layer.values, offsetx, offsety } };
}

interface Subject {
  readonly game: Game;
  readonly levelId: number;
  /** The map's cell that is the Level's top left one. */
  readonly corner: Cell;
  readonly nextObjectId: number;
}

/** What the ordinary export writes for a Level, with the source's ids and coordinates. */
export function versionOf(subject: Subject, baseline: Baseline, files: PictureFiles) {
  const { game, levelId, corner } = subject;
  const level = getLevel(game, levelId);
  const plan = new FloorPlan(game, levelId);
  const numbering = new Numbering(files, game, level, baseline);
  const size = { spec: level.grid, scale: { x: 1, y: 1 }, takesAnySize: true };
  const writer = new LayerWriter(plan, numbering, size);
  writer.objects.nextId = subject.nextObjectId;
  const origin = originOf(baseline, plan, corner);
  const layers = writer.write().map((layer) => ({
    part: placedLayer(layer, origin, numbering),
    area: writer.areas.get(layer) ?? null,
  }));
  const whole = mapPart(level, level.grid);
  const unbounded = { width: undefined, height: undefined, staggerindex: undefined };
  const map = { ...whole, values: { ...whole.values, ...(baseline.map.infinite && unbounded) } };
  const box = { ...corner, height: level.height, width: level.width };
  return { game, level, box, map, layers, numbering, nextObjectId: writer.objects.nextId };
}

export type Version = ReturnType<typeof versionOf>;

/** All that the parts of a faithful export share. */
export interface Comparison {
  readonly baseline: Baseline;
  /** The map as it was read, and as it is. */
  readonly before: Version;
  readonly after: Version;
  /** Collects the tiles that edits bring into the map's own text. */
  readonly writtenGids: Set<number>;
  /** Collects a sentence for each kind of edit that the files cannot hold. */
  readonly lost: Set<string>;
}
