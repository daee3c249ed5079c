import { useMemo, useState } from 'react';
import type { Skin } from '../../../draw/skin/skin.ts';
import { levelsOf, levelTilexes } from '../../../model/lookup.ts';
import type { Game } from '../../../model/records.ts';
import { PartSample } from './PartSample.tsx';
import { SLOT_GROUPS, type Slot } from './parts.ts';

interface Props {
  readonly game: Game;
  readonly skin: Skin;
  readonly chosen: Slot;
  readonly onChoose: (slot: Slot) => void;
}

function partsOnMap(game: Game): Set<string> {
  const tilexes = levelsOf(game).flatMap((level) => levelTilexes(game, level));
  return new Set(
    tilexes.map(({ item, material, ground }) => {
      if (item?.type === 'symbol') return `symbol:${item.symbol}`;
      if (item?.type === 'run') return `run:${item.kind}`;
      return material ? `material:${material}` : `ground:${ground}`;
    }),
  );
}

/** The grounds and things that the game uses come before the many that it does not. */
function groupsFor(game: Game) {
  const used = partsOnMap(game);
  const [walls, doors, ...others] = SLOT_GROUPS;
  const onMap = others.flatMap(({ slots }) => slots.filter(({ name }) => used.has(name)));
  const unused = others.map(({ title, slots }) => ({
    title,
    slots: slots.filter(({ name }) => !used.has(name)),
  }));
  return [walls!, doors!, { title: 'On this map', slots: onMap }, ...unused];
}

export function PartList({ game, skin, chosen, onChoose }: Props) {
  const [search, setSearch] = useState('');
  const [first] = useState(game);
  const groups = useMemo(() => groupsFor(first), [first]);
  const matches = ({ title }: Slot) => title.toLowerCase().includes(search.trim().toLowerCase());
  const shown = groups
    .map(({ title, slots }) => ({ title, slots: slots.filter(matches) }))
    .filter(({ slots }) => slots.length > 0);
  return (
    <div className="skin-parts">
      <input
        type="search"
        placeholder="Find a part"
        aria-label="Find a part"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <div className="skin-part-list">
        {shown.length === 0 && <p className="muted">No part has that name.</p>}
        {shown.map(({ title, slots }) => (
          <fieldset key={title}>
            <legend>{title}</legend>
            {slots.map((slot) => {
              const part = skin.find(slot.name);
              const one = part && { ...part.tiles, height: 1, width: 1 };
              return (
                <button
                  key={slot.name}
                  type="button"
                  aria-pressed={slot === chosen}
                  onClick={() => onChoose(slot)}
                >
                  {part ? (
                    <PartSample
                      picture={part.picture}
                      tiles={slot.takes === 'thing' ? part.tiles : one!}
                    />
                  ) : (
                    <span className="part-sample empty" />
                  )}
                  {slot.title}
                </button>
              );
            })}
          </fieldset>
        ))}
      </div>
    </div>
  );
}
