import { Download, Link } from 'lucide-react';
import { useMemo, useState } from 'react';
import { dungeonLink } from '../../dungeon/link.ts';
import { closeDialog } from '../../editor/dialogs.ts';
import { notify } from '../../editor/notices.ts';
import { downloadGame } from '../../editor/saving/download.ts';
import { gameLink, MAX_LINK_LENGTH, playersGame } from '../../formats/native/link.ts';
import { levelsOf } from '../../model/lookup.ts';
import { formatNumber } from '../../model/words.ts';
import { levelsInPlay } from '../../plan/play/state.ts';
import { Button } from '../controls/Button.tsx';
import { Segmented } from '../controls/Choices.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { useDocument, useEditor, useViewport } from '../editor-context.ts';

const CONTENTS = [
  { value: false, title: 'Everything' },
  { value: true, title: 'Only what players may see' },
];
/** The most that one message holds in Discord, the strictest of the usual places. */
const CHAT_LENGTH = 2000;
const OWN_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];

export default function CopyLink() {
  const editor = useEditor();
  const whole = useDocument((state) => state.committed);
  const levelId = useViewport((state) => state.levelId);
  const [forPlayers, setForPlayers] = useState(useViewport((state) => state.audience !== 'master'));
  const game = useMemo(() => (forPlayers ? playersGame(whole) : whole), [whole, forPlayers]);
  const address = useMemo(() => {
    // A seed does not tell of the fog and the tokens.
    const mayBeShort = !forPlayers && levelsInPlay(game).length === 0;
    const fragment = (mayBeShort && dungeonLink(game, levelId)) || gameLink(game);
    return fragment && new URL(`#${fragment}`, location.href).href;
  }, [game, levelId, forPlayers]);
  const [wasRefused, setWasRefused] = useState(false);

  async function copy(text: string): Promise<void> {
    await navigator.clipboard.writeText(text);
    closeDialog(editor);
    notify(editor, 'Link copied. It opens as a new game, and later edits do not change it.');
  }

  const action = address ? (
    <Button
      kind="primary"
      icon={Link}
      onClick={() => void copy(address).catch(() => setWasRefused(true))}
    >
      Copy link
    </Button>
  ) : (
    <Button kind="primary" icon={Download} onClick={() => downloadGame(game)}>
      Download the file
    </Button>
  );
  return (
    <Dialog title="Send as a link" actions={action}>
      {levelsOf(whole).some(({ farm }) => !farm) && (
        <Segmented
          label="The link holds"
          value={forPlayers}
          choices={CONTENTS}
          onChange={setForPlayers}
        />
      )}
      {address ? (
        <LinkFacts address={address} />
      ) : (
        <p className="callout warning">
          This game needs more than {formatNumber(MAX_LINK_LENGTH)} characters, the most that a link
          holds. Send the file instead.
        </p>
      )}
      {wasRefused && (
        <p className="callout error" role="alert">
          The browser does not allow copying here. Click the link above, and copy it with the
          keyboard.
        </p>
      )}
    </Dialog>
  );
}

function LinkFacts({ address }: { readonly address: string }) {
  return (
    <>
      <input
        type="text"
        readOnly
        aria-label="Link"
        value={address}
        onFocus={({ target }) => target.select()}
      />
      <p className="muted">
        The map is in the link itself, so nothing goes to a server. It has{' '}
        {formatNumber(address.length)} characters
        {address.length > CHAT_LENGTH
          ? `. That is too long for a Discord message, which holds ${formatNumber(CHAT_LENGTH)}, and some other chats cut it. An email or a document will carry it.`
          : ', which fits in a chat message.'}
      </p>
      {OWN_COMPUTER.includes(location.hostname) && (
        <p className="callout warning">
          This address is on your own computer, so the other person needs Gridwright running at{' '}
          {location.host} on theirs. For links that work anywhere, see “Hosting” on the manual’s
          page Sharing (docs/sharing.md).
        </p>
      )}
    </>
  );
}
