import { Maximize } from 'lucide-react';
import { StrictMode, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { useStore } from 'zustand';
import { shallow, useShallow } from 'zustand/shallow';
import { Button } from '../../../ui/controls/Button.tsx';
import { EditorContext, useEditor } from '../../../ui/editor-context.ts';
import { Stage } from '../../../ui/stage/konva.ts';
import { MapLayer } from '../../../ui/stage/MapLayer.tsx';
import { CanvasLayer } from '../stage/CanvasLayer.tsx';
import { cameraOperator } from './framing.ts';
import { paintingsOf } from './paintings.ts';
import { listenToMaster, type Receiver } from './receiver.ts';
import './window.css';

interface Props {
  readonly receiver: Receiver;
}

/** The pointer and the button go when the mouse has rested this long, in milliseconds. */
const REST = 2500;

export function showPlayersWindow(root: Element, lineId: string): void {
  document.title = 'Players · Gridwright';
  addEventListener('dblclick', toggleFullScreen);
  createRoot(root).render(
    <StrictMode>
      <PlayersWindow receiver={listenToMaster(lineId)} />
    </StrictMode>,
  );
}

function PlayersWindow({ receiver }: Props) {
  const { editor, starts, isAnswered, isShowing, isUnexplored } = useStore(
    receiver,
    useShallow(({ showing, ...rest }) => ({
      ...rest,
      isShowing: showing !== null,
      isUnexplored: showing?.explored.height === 0,
    })),
  );
  const isStirred = useIsStirred();
  return (
    <main className={isStirred ? 'players stirred' : 'players'}>
      {isShowing && (
        <EditorContext key={starts} value={editor}>
          <PlayersMap receiver={receiver} />
        </EditorContext>
      )}
      {!isAnswered && <output>Waiting for the game master’s Play toolbar…</output>}
      {isAnswered && isUnexplored && <output>Nothing is explored yet.</output>}
      <Button icon={Maximize} onClick={toggleFullScreen}>
        Full screen
      </Button>
    </main>
  );
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else void document.documentElement.requestFullscreen();
}

function useIsStirred(): boolean {
  const [isStirred, setStirred] = useState(true);
  useEffect(() => {
    const listening = new AbortController();
    let rest = 0;
    function stir(): void {
      setStirred(true);
      clearTimeout(rest);
      rest = window.setTimeout(() => setStirred(false), REST);
    }
    for (const type of ['pointermove', 'pointerdown', 'keydown']) {
      addEventListener(type, stir, { signal: listening.signal });
    }
    stir();
    return () => listening.abort();
  }, []);
  return isStirred;
}

function PlayersMap({ receiver }: Props) {
  const editor = useEditor();
  const element = useRef<HTMLDivElement>(null);
  const { torches, dark, pieces } = useMemo(
    () => paintingsOf(receiver, editor),
    [receiver, editor],
  );
  const isNight = useStore(
    receiver,
    ({ showing }) => showing?.map.levels.records[0]?.lookSettings?.night,
  );
  const { width, height } = useStore(
    editor.viewport.camera,
    useShallow((camera) => ({ width: camera.width, height: camera.height })),
  );

  useLayoutEffect(() => {
    const { aim, stop } = cameraOperator(editor, () => receiver.getState().showing?.framing);
    const unsubscribe = receiver.subscribe(({ showing }, before) => {
      if (!shallow(showing?.framing, before.showing?.framing)) aim();
    });
    addEventListener('resize', aim);
    aim();
    return () => {
      removeEventListener('resize', aim);
      unsubscribe();
      stop();
    };
  }, [receiver, editor]);

  return (
    <div ref={element} className="map">
      {width > 0 && (
        <Stage width={width} height={height} listening={false}>
          <MapLayer element={element} />
          {isNight && <CanvasLayer painting={torches} isCoarse className="torchlight" />}
          <CanvasLayer painting={dark} isCoarse />
          <CanvasLayer painting={pieces} />
        </Stage>
      )}
    </div>
  );
}
