import { runCommand } from '../../editor/commands/command.ts';
import { getCommand } from '../../editor/commands/table.ts';
import { closeDialog, showDialog } from '../../editor/dialogs.ts';
import { report } from '../../editor/notices.ts';
import { openGame } from '../../editor/open-game.ts';
import { createGame } from '../../model/edits/levels.ts';
import type { Game } from '../../model/records.ts';
import { capitalised } from '../../model/words.ts';
import { exampleCommand } from '../../workspaces/paint/examples/commands.ts';
import { EXAMPLE_NAMES, EXAMPLES } from '../../workspaces/paint/examples/examples.ts';
import { WORKSPACES, type WorkspaceEntry } from '../../workspaces/workspaces.ts';
import { Button } from '../controls/Button.tsx';
import { useEditor } from '../editor-context.ts';

export function Welcome() {
  const editor = useEditor();
  return (
    <main className="welcome">
      <h2>What are you mapping today?</h2>
      <p className="muted">No account and no server: your maps stay in this browser.</p>
      <StarterCards />
      <div className="row examples">
        <span className="muted">Or open an example:</span>
        {EXAMPLE_NAMES.map((name) => (
          <Button key={name} onClick={() => runCommand(editor, exampleCommand(name))}>
            {capitalised(EXAMPLES[name])}
          </Button>
        ))}
      </div>
      <div className="row">
        <Button onClick={() => runCommand(editor, getCommand('open'))}>Open a file…</Button>
        <Button onClick={() => showDialog(editor, 'library')}>Your games</Button>
      </div>
    </main>
  );
}

export function StarterCards() {
  return (
    <div className="cards">
      {WORKSPACES.map(({ id, card }) => card && <Card key={id} id={id} card={card} />)}
    </div>
  );
}

type CardEntry = NonNullable<WorkspaceEntry['card']>;

async function loadStarter(card: CardEntry): Promise<Game> {
  const { starterGame } = await card.load();
  return starterGame();
}

function Card({ id, card }: { readonly id: string; readonly card: CardEntry }) {
  const editor = useEditor();

  function open(game: Game): void {
    closeDialog(editor);
    openGame(editor, game, { workspace: id });
  }

  const openNew = () =>
    card.create
      ? void card.create().then(open, (error) => report(editor, error))
      : open(createGame());
  const openPictured = () => void loadStarter(card).then(open, (error) => report(editor, error));
  return (
    <div className="card-frame">
      <button type="button" className="card" onClick={card.example ? openNew : openPictured}>
        <span className="card-picture">
          <img src={`${id}-card.webp`} alt="" />
        </span>
        <strong>{card.title}</strong>
        <span className="muted">{card.text}</span>
      </button>
      {card.example && (
        <Button className="card-example" onClick={openPictured}>
          {card.example}
        </Button>
      )}
    </div>
  );
}
