import { Footprints } from 'lucide-react';
import { change } from '../../../editor/changes.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { setTool } from '../../../editor/tools/gestures.ts';
import { setUnderlay } from '../../../model/edits/underlays.ts';
import { levelLabel } from '../../../model/labels.ts';
import { levelsOf } from '../../../model/lookup.ts';
import { levelPlayOf } from '../../../plan/play/state.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { useDocument, useEditor, useEditorState } from '../../../ui/editor-context.ts';
import { showCell, startAtEntrance } from '../actions.ts';
import { partyTool } from '../tools/place.ts';
import { PlaceKey } from './PlaceKey.tsx';
import { TokenList } from './TokenList.tsx';
import { usePlay } from './use-play.ts';

export function PlayPanel() {
  return (
    <>
      <Whereabouts />
      <UnsharedBackground />
      <PlaceKey />
      <TokenList />
    </>
  );
}

/** While the party is not on the Level in view: the way to start, or the way back to it. */
function Whereabouts() {
  const editor = useEditor();
  const game = useDocument((state) => state.committed);
  const { play, here } = usePlay();
  if (here.tokens.some(({ party }) => party)) return null;
  const [away] = levelsOf(game).flatMap((level) => {
    const token = levelPlayOf(game, play, level.id).tokens.find(({ party }) => party);
    return token ? { level, token } : [];
  });
  function go(): void {
    if (away) {
      editor.viewport.update({ levelId: away.level.id });
      showCell(editor, away.token);
    } else if (!startAtEntrance(editor)) setTool(editor, partyTool);
  }
  return (
    <div className="stack play-note">
      <p className="muted">
        {away
          ? `The party is on ${levelLabel(away.level)}.`
          : 'The players see only what is not tinted. Put down the party and it reveals what it sees, or reveal rooms yourself.'}
      </p>
      <Button icon={Footprints} onClick={go}>
        {away ? 'Go to the party' : 'Place the party'}
      </Button>
    </div>
  );
}

function UnsharedBackground() {
  const editor = useEditor();
  const { id, underlay } = useEditorState(currentLevel);
  if (!underlay || underlay.hidden || underlay.shared !== 'none') return null;
  const share = () =>
    change(editor, 'Share the background', (draft) =>
      setUnderlay(draft, id, { ...underlay, shared: 'alone' }),
    );
  return (
    <div className="stack play-note">
      <p className="muted">The players see the traced map without its background picture.</p>
      <Button onClick={share}>Show them the picture</Button>
    </div>
  );
}
