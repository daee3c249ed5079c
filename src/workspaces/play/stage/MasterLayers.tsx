import { useEffect, useMemo } from 'react';
import { shallow } from 'zustand/shallow';
import { Fog, type FogStyle } from '../../../draw/play/fog.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { useEditor, useEditorState } from '../../../ui/editor-context.ts';
import { createContext } from '../../../ui/stage/browser-bitmaps.ts';
import { broadcast } from '../broadcast.ts';
import { partyPlan, playHere, playSession, showPlayedDoors, subscribeToPlay } from '../session.ts';
import { CanvasLayer } from './CanvasLayer.tsx';
import type { Painting } from './painting.ts';
import { pieces } from './pieces.ts';

const TINT: Omit<FogStyle, 'color'> = { behindWalls: 0.3, inroad: 0, softness: 0, density: 8 };
/** A dark tint would not show on a Level at night. */
const COLORS = { day: '#1d2350', night: '#8f9be0' };

function fogTint(editor: Editor, color: string): Painting {
  const fog = new Fog({ ...TINT, color }, { createContext });
  return {
    subscribe(redraw) {
      const causes = () => [
        editor.document.getState().committed,
        editor.viewport.getState().levelId,
        playSession(editor).getState().draft && playHere(editor).explored,
      ];
      let last = causes();
      return subscribeToPlay(editor, () => {
        const now = causes();
        if (!shallow(now, last)) redraw();
        last = now;
      });
    },
    next() {
      const plan = partyPlan(editor);
      const changed = fog.follow(plan, playHere(editor).explored);
      return { changed, paint: (context, seen) => fog.paint(context, plan, seen) };
    },
  };
}

/** What the game master sees of play: everything, with the fog as a tint. */
export function MasterLayers() {
  const editor = useEditor();
  const isNight = useEditorState((each) => currentLevel(each).lookSettings?.night);
  const fog = useMemo(() => fogTint(editor, COLORS[isNight ? 'night' : 'day']), [editor, isNight]);
  const tokens = useMemo(() => pieces(editor), [editor]);
  useEffect(() => {
    broadcast(editor);
    editor.viewport.update({ audience: 'master', selection: null });
    return showPlayedDoors(editor);
  }, [editor]);
  return (
    <>
      <CanvasLayer painting={fog} isCoarse className="fog-tint" />
      <CanvasLayer painting={tokens} />
    </>
  );
}
