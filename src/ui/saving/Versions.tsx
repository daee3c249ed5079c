import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { commitGame } from '../../editor/changes.ts';
import { closeDialog } from '../../editor/dialogs.ts';
import type { Editor } from '../../editor/editor.ts';
import { notify } from '../../editor/notices.ts';
import { openGame } from '../../editor/open-game.ts';
import { downloadGame } from '../../editor/saving/download.ts';
import { connectionOf, savingState } from '../../editor/saving/state.ts';
import { levelsOf } from '../../model/lookup.ts';
import type { Game } from '../../model/records.ts';
import { messageOf } from '../../model/refusal.ts';
import { keepVersionInBackground } from '../../storage/background.ts';
import { loadVersion } from '../../storage/read.ts';
import type { Version } from '../../storage/records.ts';
import { listVersions } from '../../storage/versions.ts';
import { Button } from '../controls/Button.tsx';
import { SelectField } from '../controls/Choices.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { useEditor, useViewport } from '../editor-context.ts';
import { LevelPreview } from '../stage/LevelPreview.tsx';
import { describeTime } from './times.ts';
import './library.css';

/** The open game's versions, after adding the present one so that a restore cannot lose it. */
function useVersions(): readonly Version[] | null {
  const editor = useEditor();
  const id = useStore(savingState(editor), (state) => state.storedId);
  const [versions, setVersions] = useState<Version[] | null>(null);
  useEffect(() => {
    if (id === null) return;
    keepVersionInBackground(id)
      .then(async () => listVersions(await connectionOf(editor).open(), id))
      .then(setVersions, () => setVersions([]));
  }, [editor, id]);
  return versions;
}

interface Reading {
  readonly version: Version;
  readonly game?: Game;
  readonly problem?: string;
}

function useReading(version: Version | undefined): Reading | null {
  const editor = useEditor();
  const [reading, setReading] = useState<Reading | null>(null);
  useEffect(() => {
    if (!version) return;
    let wanted = true;
    void connectionOf(editor)
      .open()
      .then((database) => loadVersion(database, version.key))
      .then(
        ({ game }) => ({ version, game }),
        (error: unknown) => ({ version, problem: messageOf(error) }),
      )
      .then((result) => wanted && setReading(result));
    return () => void (wanted = false);
  }, [editor, version]);
  return reading?.version === version ? reading : null;
}

function restore(editor: Editor, game: Game): void {
  closeDialog(editor);
  const { name } = editor.document.getState().committed;
  commitGame(
    editor,
    'Restore version',
    { ...game, name },
    {
      onTaken: () => notify(editor, 'The earlier version is restored. Undo takes that back.'),
    },
  );
}

function openCopy(editor: Editor, game: Game): void {
  closeDialog(editor);
  openGame(editor, { ...game, name: `${game.name} (earlier version)` });
}

export default function Versions() {
  const editor = useEditor();
  const versions = useVersions();
  const [chosen, setChosen] = useState<Version>();
  const version = chosen ?? versions?.[1] ?? versions?.[0];
  const { game, problem } = useReading(version) ?? {};
  const action = (title: string, act: (game: Game) => void, kind?: 'primary') => (
    <Button kind={kind} disabled={!game} onClick={() => game && act(game)}>
      {title}
    </Button>
  );
  const actions = (
    <>
      <p className="library-note muted">One a minute while you work, and fewer as they age.</p>
      {action('Download', downloadGame)}
      {action('Open as a copy', (next) => openCopy(editor, next))}
      {action('Restore this version', (next) => restore(editor, next), 'primary')}
    </>
  );

  return (
    <Dialog title="Earlier versions" size="large" actions={actions}>
      <div className="versions">
        <div role="radiogroup" aria-label="Versions">
          {versions?.map((each, index) => (
            <label key={each.stamp}>
              <input
                type="radio"
                name="version"
                checked={each === version}
                onChange={() => setChosen(each)}
              />
              {describeTime(each.time, 'medium')}
              {index === 0 && <span className="muted">Latest</span>}
            </label>
          ))}
          {versions?.length === 0 && <p className="muted">No version is stored yet.</p>}
        </div>
        {problem && <p className="callout error">{problem}</p>}
        {!problem && <Preview game={game} />}
      </div>
    </Dialog>
  );
}

function Preview({ game }: { readonly game: Game | undefined }) {
  const [wanted, setWanted] = useState(useViewport((state) => state.levelId));
  const levels = game ? levelsOf(game) : [];
  const level = levels.find(({ id }) => id === wanted) ?? levels[0];
  const choices = levels.map(({ id, name }) => ({ value: id, title: name }));
  return (
    <div className="stack">
      <div className="version-picture">
        {game && level && <LevelPreview game={game} levelId={level.id} side={1200} />}
      </div>
      {level && levels.length > 1 && (
        <SelectField label="Level" value={level.id} choices={choices} onChange={setWanted} />
      )}
    </div>
  );
}
