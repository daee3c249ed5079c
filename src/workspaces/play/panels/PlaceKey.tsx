import { Footprints } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { entryWriter, roomKeyOf, type RoomKeyEntry } from '../../../dungeon/room-key.ts';
import type { Cell } from '../../../grid/cell.ts';
import { NOWHERE } from '../../../grid/region.ts';
import { cellNumber } from '../../../model/cell-numbers.ts';
import type { Game } from '../../../model/records.ts';
import { FloorPlan } from '../../../plan/floor-plan.ts';
import { playedMapFollower } from '../../../plan/play/played-map.ts';
import { IconButton } from '../../../ui/controls/Button.tsx';
import { Section } from '../../../ui/controls/Section.tsx';
import { useDocument, useEditor } from '../../../ui/editor-context.ts';
import { playSession } from '../session.ts';
import { usePlay } from './use-play.ts';

type Entry = Pick<RoomKeyEntry, 'heading' | 'description' | 'details'>;

/** Indexes a Level once. A cell's entries are the notes on it, and that of its Room. */
function keyReader(game: Game, levelId: number) {
  const plan = new FloorPlan(game, levelId);
  const write = entryWriter(plan);
  function entriesAt(cell: Cell): Entry[] {
    const room = plan.roomAt(cell);
    const notes = plan.tilexesAt(cell).flatMap(({ item }) => {
      if (item?.type !== 'note') return [];
      const heading = [cellNumber(plan.level, cell), item.title].filter(Boolean).join(': ');
      return { heading, description: item.text, details: [] };
    });
    return room ? [...notes, write(room)] : notes;
  }
  return { entriesAt, notes: roomKeyOf(game, levelId, NOWHERE).notes };
}

/** The panel may have been scrolled down to a token when the party enters the next room. */
function bringIntoView(entry: HTMLElement | null): void {
  entry?.closest('.panel')?.scrollTo({ top: 0 });
}

/** The key of the room where the party stands, or of the one that was clicked. */
export function PlaceKey() {
  const editor = useEditor();
  const game = useDocument((state) => state.committed);
  const { here, tokenId } = usePlay();
  const clicked = useStore(playSession(editor), (state) => state.keyCell);
  const [followMap] = useState(() => playedMapFollower());
  // The exits tell of their doors as they stand now.
  const map = followMap(game, here);
  const key = useMemo(() => keyReader(map, here.level), [map, here.level]);
  const party = here.tokens.filter((token) => token.party);
  const leader = party.find(({ id }) => id === tokenId) ?? party[0];
  const elsewhere = clicked?.levelId === here.level ? key.entriesAt(clicked) : [];
  const entries = elsewhere.length === 0 && leader ? key.entriesAt(leader) : elsewhere;
  return (
    <>
      {entries.map(({ heading, description, details }, at) => (
        <article
          key={heading}
          ref={at === 0 ? bringIntoView : null}
          className="stack place-key"
          aria-label="Key"
        >
          <h2 className="row">
            {heading}
            {leader && elsewhere.length > 0 && (
              <IconButton
                icon={Footprints}
                label="Back to the party’s room"
                className="small"
                onClick={() => playSession(editor).setState({ keyCell: null })}
              />
            )}
          </h2>
          {description && <p className="read-aloud">{description}</p>}
          {details.map(({ label, text }) => (
            <p key={label}>
              <strong>{label}</strong> {text}
            </p>
          ))}
        </article>
      ))}
      {key.notes && (
        <Section title="About this level" folded>
          <p className="level-notes">{key.notes}</p>
        </Section>
      )}
    </>
  );
}
