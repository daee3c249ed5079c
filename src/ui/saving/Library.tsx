import { Plus } from 'lucide-react';
import { useState } from 'react';
import { showDialog } from '../../editor/dialogs.ts';
import { report } from '../../editor/notices.ts';
import { deleteForGood, deleteGame, undeleteGame } from '../../editor/saving/library.ts';
import { DAYS_IN_TRASH, type Entry } from '../../storage/library.ts';
import { Button } from '../controls/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { Section } from '../controls/Section.tsx';
import { useEditor } from '../editor-context.ts';
import { BackupButtons } from './BackupButtons.tsx';
import { GameCard } from './GameCard.tsx';
import { useLibrary } from './use-library.ts';
import './library.css';

export default function Library() {
  const editor = useEditor();
  const listing = useLibrary();
  const [lastDeleted, setLastDeleted] = useState<string | null>(null);
  const entries = typeof listing === 'string' ? [] : listing;
  const games = entries.filter(({ deletedAt }) => deletedAt === null);
  const trash = entries.filter(({ deletedAt }) => deletedAt !== null);
  const undoable = trash.find(({ id }) => id === lastDeleted);

  function remove(id: string): void {
    setLastDeleted(id);
    deleteGame(editor, id).catch((error) => report(editor, error));
  }

  const actions = (
    <>
      <p className="library-note muted">
        Clearing the browser’s data removes games that were not saved as files.
      </p>
      <BackupButtons isEmpty={games.length === 0} />
      <Button kind="primary" icon={Plus} onClick={() => showDialog(editor, 'new-game')}>
        New game
      </Button>
    </>
  );
  return (
    <Dialog title="Your games" size="large" actions={actions}>
      {listing === 'unavailable' && (
        <p className="callout error">The browser’s storage is unavailable, so no game is kept.</p>
      )}
      {Array.isArray(listing) && games.length === 0 && (
        <p className="library-empty muted">No games yet. Each one that you start is kept here.</p>
      )}
      {undoable && (
        <output className="callout row library-undo">
          <span>Deleted “{undoable.name}”.</span>
          <Button
            onClick={() =>
              void undeleteGame(editor, undoable.id).catch((error) => report(editor, error))
            }
          >
            Undo
          </Button>
        </output>
      )}
      {games.length > 0 && (
        <ul className="game-cards" aria-label="Games">
          {games.map((entry) => (
            <GameCard key={entry.id} entry={entry} onDelete={() => remove(entry.id)} />
          ))}
        </ul>
      )}
      {trash.length > 0 && <Trash entries={trash} />}
    </Dialog>
  );
}

function Trash({ entries }: { readonly entries: readonly Entry[] }) {
  const editor = useEditor();
  return (
    <Section title={`Deleted in the last ${DAYS_IN_TRASH} days (${entries.length})`} folded>
      {entries.map(({ id, name }) => (
        <fieldset key={id} className="row trash-row" aria-label={name}>
          <span>{name}</span>
          <Button
            onClick={() => void undeleteGame(editor, id).catch((error) => report(editor, error))}
          >
            Put back
          </Button>
          <Button
            kind="danger"
            onClick={() =>
              void deleteForGood(
                editor,
                id,
                `“${name}” and its earlier versions cannot be brought back.`,
              ).catch((error) => report(editor, error))
            }
          >
            Delete for good
          </Button>
        </fieldset>
      ))}
    </Section>
  );
}
