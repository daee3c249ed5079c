import { Copy, Download, Pencil, Trash2, TriangleAlert } from 'lucide-react';
import { useState, type KeyboardEvent } from 'react';
import { useStore } from 'zustand';
import { closeDialog } from '../../editor/dialogs.ts';
import { report } from '../../editor/notices.ts';
import { downloadGame } from '../../editor/saving/download.ts';
import { duplicateGame, gameById, renameGame } from '../../editor/saving/library.ts';
import { openStoredGame } from '../../editor/saving/reopen.ts';
import { savingState } from '../../editor/saving/state.ts';
import { counted } from '../../model/words.ts';
import type { Entry } from '../../storage/library.ts';
import { IconButton } from '../controls/Button.tsx';
import { useEditor } from '../editor-context.ts';
import { describeTime } from './times.ts';
import { useThumbnail } from './use-thumbnail.ts';

interface Props {
  readonly entry: Entry;
  readonly onDelete: () => void;
}

export function GameCard({ entry, onDelete }: Props) {
  const editor = useEditor();
  const { id, levels, savedAt } = entry;
  const name = entry.name || 'Unnamed game';
  const isOpen = useStore(savingState(editor), ({ storedId }) => storedId === id);
  const thumbnail = useThumbnail(entry);
  const [renaming, setRenaming] = useState(false);

  function open(): void {
    closeDialog(editor);
    if (!isOpen) openStoredGame(editor, entry).catch((error) => report(editor, error));
  }

  function rename(typed: string): void {
    setRenaming(false);
    if (typed.trim() && typed !== entry.name)
      renameGame(editor, id, typed.trim()).catch((error) => report(editor, error));
  }

  const duplicate = () => void duplicateGame(editor, id).catch((error) => report(editor, error));
  const download = () =>
    void gameById(editor, id).then(downloadGame, (error) => report(editor, error));
  return (
    <li className="game-card" aria-label={name} aria-current={isOpen}>
      <button type="button" className="game-picture" aria-label={`Open ${name}`} onClick={open}>
        {thumbnail && <img src={thumbnail} alt="" />}
        {thumbnail === '' && (
          <span className="row">
            <TriangleAlert aria-hidden /> Cannot be read
          </span>
        )}
        {isOpen && <span className="game-badge">Open now</span>}
      </button>
      {renaming ? <NameInput name={entry.name} onDone={rename} /> : <strong>{name}</strong>}
      <span className="muted">
        {describeTime(savedAt)} · {counted(levels, 'level')}
      </span>
      <div className="row">
        <IconButton icon={Pencil} label="Rename" onClick={() => setRenaming(true)} />
        <IconButton icon={Copy} label="Duplicate" onClick={duplicate} />
        <IconButton icon={Download} label="Download" onClick={download} />
        <IconButton icon={Trash2} label="Delete" onClick={onDelete} />
      </div>
    </li>
  );
}

const selectAll = (input: HTMLInputElement | null) => input?.select();

function NameInput({
  name,
  onDone,
}: {
  readonly name: string;
  onDone(this: void, name: string): void;
}) {
  function onKeyDown({ key, currentTarget }: KeyboardEvent<HTMLInputElement>): void {
    if (key === 'Escape') currentTarget.value = name;
    if (key === 'Enter' || key === 'Escape') currentTarget.blur();
  }
  return (
    <input
      ref={selectAll}
      type="text"
      aria-label="Name"
      defaultValue={name}
      data-takes-escape
      onKeyDown={onKeyDown}
      onBlur={(event) => onDone(event.target.value)}
    />
  );
}
