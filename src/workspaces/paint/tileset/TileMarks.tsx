import { tileRect } from '../../../model/pictures.ts';
import { artOfTile } from '../../../model/terrain/members.ts';
import type { CollisionShape } from '../../../model/tileset.ts';
import type { OpenTileset } from './open-tileset.ts';

/** A collision shape, in its tile's pixels. */
export function ShapeOutline({ shape }: { readonly shape: CollisionShape }) {
  const { kind, x, y, width, height, turn } = shape;
  const transform = `translate(${x} ${y}) rotate(${turn})`;
  const points = shape.points.map((point) => `${point.x},${point.y}`).join(' ');
  if (kind === 'polygon') return <polygon {...{ transform, points }} />;
  if (kind === 'polyline') return <polyline {...{ transform, points }} />;
  if (kind === 'point') return <circle transform={transform} r={1} />;
  const round = Math.min(width, height) / 2;
  const radii = { rectangle: [0, 0], ellipse: [width / 2, height / 2], capsule: [round, round] };
  return <rect {...{ transform, width, height }} rx={radii[kind][0]} ry={radii[kind][1]} />;
}

/** Shows on the sheet which tiles collide, which play, and which have anything else said of them. */
export function TileMarks({ open }: { readonly open: OpenTileset }) {
  const { tileWidth, tileHeight } = open;
  return open.tileset.tiles.map(({ id, shapes, frames, className, properties, probability }) => {
    const cell = open.placeOf(id);
    const art = artOfTile(open.members, id);
    if (!cell || !art) return null;
    const { width, height } = tileRect(art.picture, art.tile);
    const inset = `translate(${(tileWidth - width) / 2} ${(tileHeight - height) / 2})`;
    const isDescribed = className !== '' || properties.length > 0 || probability !== 1;
    return (
      <g key={id} transform={`translate(${cell.col} ${cell.row})`}>
        <g className="collision" transform={`scale(${1 / tileWidth} ${1 / tileHeight}) ${inset}`}>
          {shapes.map((shape, at) => (
            // oxlint-disable-next-line react/no-array-index-key -- ids may repeat in a file
            <ShapeOutline key={at} shape={shape} />
          ))}
        </g>
        {frames.length > 0 && <path className="sign" d="M.72 .68l.22 .13l-.22 .13z" />}
        {isDescribed && <circle className="sign" cx={0.84} cy={0.16} r={0.08} />}
      </g>
    );
  });
}
