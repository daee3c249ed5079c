import { FARM_INK, OUTLINE_WIDTH, type Art } from '../../../draw/farm/art.ts';
import { artOf } from '../../../draw/farm/icons.ts';
import type { SprinklerModel } from '../../../model/farm-items.ts';

/** The same drawing that the map shows. */
export function ArtIcon({ art }: { readonly art: Art }) {
  return (
    <svg
      className="farm-icon"
      viewBox="0 0 24 24"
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
            stroke={shape.outline === false ? 'none' : FARM_INK}
            strokeWidth={OUTLINE_WIDTH}
          />
        ),
      )}
    </svg>
  );
}

export function SprinklerIcon({ model }: { readonly model: SprinklerModel }) {
  return <ArtIcon art={artOf({ type: 'sprinkler', ...model, keep: false })} />;
}
