import { memo } from 'react';
import { boundsOf, OUTLINE_WIDTH, outlineOf, type Art } from '../../../draw/farm/art.ts';
import { sprinklerArt } from '../../../draw/farm/pictures/equipment.ts';
import { sampleArt } from '../../../draw/farm/sprites.ts';
import type { FarmItem, SprinklerModel } from '../../../model/farm-items.ts';

/** The same drawing that the map shows, shrunk or enlarged to fill the icon. */
export function ArtIcon({ art }: { readonly art: Art }) {
  const { x, y, width, height } = boundsOf(art);
  return (
    <svg
      className="farm-icon"
      viewBox={`${x} ${y} ${width} ${height}`}
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      {art.map((shape, layer) =>
        'line' in shape ? (
          <path
            key={layer}
            d={shape.path}
            fill="none"
            stroke={shape.line}
            strokeWidth={shape.width}
          />
        ) : (
          <path
            key={layer}
            d={shape.path}
            fill={shape.fill}
            stroke={shape.outline === false ? 'none' : outlineOf(shape.fill)}
            strokeWidth={OUTLINE_WIDTH}
          />
        ),
      )}
    </svg>
  );
}

export const ItemIcon = memo(({ item }: { readonly item: FarmItem }) => (
  <ArtIcon art={sampleArt(item)} />
));

export function SprinklerIcon({ model }: { readonly model: SprinklerModel }) {
  return <ArtIcon art={sprinklerArt(model)} />;
}
