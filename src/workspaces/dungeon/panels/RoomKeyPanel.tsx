import { ListOrdered } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { entryWriter, keyedRooms } from '../../../dungeon/room-key.ts';
import { NUMBERINGS, SETTINGS } from '../../../dungeon/settings.ts';
import { change } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import { regionOverlay } from '../../../editor/viewport/overlays.ts';
import { planFollower } from '../../../editor/viewport/plan-follower.ts';
import { updateLevel } from '../../../model/edits/levels.ts';
import { floorRegion, getLevel, roomsOf } from '../../../model/lookup.ts';
import { formatNumber } from '../../../model/words.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { SelectField } from '../../../ui/controls/Choices.tsx';
import { TextField } from '../../../ui/controls/TextField.tsx';
import { useDocument, useEditor, useEditorState, useViewport } from '../../../ui/editor-context.ts';
import { fieldSetter } from '../../../ui/panels/inspector/field-setter.ts';
import { useOverlay } from '../../../ui/stage/use-overlay.ts';
import { focusedRoom } from '../focus.ts';
import { dungeonForm } from '../form.ts';
import { NUMBERING_TITLES, renumber } from '../renumber.ts';
import { KeyEntry } from './KeyEntry.tsx';
import { PlotSection } from './PlotSection.tsx';

const PAGE_LENGTH = 78;

function rename(editor: Editor, name: string): void {
  change(editor, 'Rename game', (draft) => (draft.name = name), { merge: 'game name' });
}

export function RoomKeyPanel() {
  const editor = useEditor();
  const game = useDocument((state) => state.committed);
  const levelId = useViewport((state) => state.levelId);
  const chosen = useEditorState(focusedRoom);
  const [planOf] = useState(planFollower);
  const keyed = useMemo(() => keyedRooms(game, levelId), [game, levelId]);
  const write = useMemo(() => entryWriter(planOf(game, levelId)), [planOf, game, levelId]);
  useOverlay(useMemo(() => chosen && regionOverlay(floorRegion(game, chosen)), [game, chosen]));

  const level = getLevel(game, levelId);
  const canBeStocked =
    level.marks.length > 0 || roomsOf(game, level).some(({ kind }) => kind === 'room');
  // A chosen Room with no entry yet is listed too, so that one can be written.
  const rooms = chosen && !keyed.includes(chosen) ? [chosen, ...keyed] : keyed;
  const [turned, turnTo] = useState<{ page: number; from: number | undefined } | null>(null);
  const ownPage = Math.floor(Math.max(0, chosen ? rooms.indexOf(chosen) : 0) / PAGE_LENGTH);
  const lastPage = Math.max(0, Math.ceil(rooms.length / PAGE_LENGTH) - 1);
  const page = turned && turned.from === chosen?.id ? Math.min(turned.page, lastPage) : ownPage;
  const first = page * PAGE_LENGTH;
  const shown = rooms.slice(first, first + PAGE_LENGTH);

  return (
    <>
      <div className="dungeon-panel stack">
        <TextField
          label="Title"
          multiline
          value={game.name}
          onChange={(name) => rename(editor, name.replaceAll('\n', ''))}
        />
        <TextField
          label="Level notes"
          multiline
          value={level.notes}
          onChange={(notes) => fieldSetter(editor, 'level', levelId, updateLevel)({ notes })}
        />
        <Numbering />
        {canBeStocked && <PlotSection game={game} levelId={levelId} />}
        {rooms.length === 0 && (
          <p className="muted">Rooms are listed here once you generate or draw some.</p>
        )}
        {lastPage > 0 && (
          <div className="row pages">
            <Button
              disabled={page === 0}
              onClick={() => turnTo({ page: page - 1, from: chosen?.id })}
            >
              Previous
            </Button>
            <span className="muted">
              Page {formatNumber(page + 1)} of {formatNumber(lastPage + 1)}
            </span>
            <Button
              disabled={page === lastPage}
              onClick={() => turnTo({ page: page + 1, from: chosen?.id })}
            >
              Next
            </Button>
          </div>
        )}
      </div>
      <ol className="room-key" aria-label="Room key">
        {shown.map((room) => (
          <KeyEntry key={room.id} room={room} entry={write(room)} isOpen={room === chosen} />
        ))}
      </ol>
    </>
  );
}

const NUMBERING_CHOICES = NUMBERINGS.map((value) => ({ value, title: NUMBERING_TITLES[value] }));

function Numbering() {
  const editor = useEditor();
  const numbering = useStore(dungeonForm(editor), ({ settings }) => settings.numbering);
  return (
    <div className="row numbering">
      <SelectField
        label={SETTINGS.numbering.label}
        value={numbering}
        choices={NUMBERING_CHOICES}
        onChange={(next) => renumber(editor, next)}
      />
      <Button icon={ListOrdered} onClick={() => renumber(editor, numbering)}>
        Renumber
      </Button>
    </div>
  );
}
