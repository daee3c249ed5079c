import { useEffect, useState, type ReactNode } from 'react';
import { isMarker } from '../../../draw/markers.ts';
import type { Editor } from '../../../editor/editor.ts';
import { report } from '../../../editor/notices.ts';
import type { Game } from '../../../model/records.ts';
import { changedIds } from '../../../model/table.ts';
import { useEditor, useEditorState } from '../../editor-context.ts';

/** Says whether there are markers to show, after each edit. No players' view has any. */
function markerWatcher(): (editor: Editor) => boolean {
  const levelsOfMarkers = new Map<number, number>();
  let known: Pick<Game['tilexes'], 'records'> = { records: [] };
  return ({ document, viewport }) => {
    const { tilexes } = document.getState().game;
    for (const id of changedIds(known, tilexes)) {
      const tilex = tilexes.records[id];
      if (tilex && isMarker(tilex)) levelsOfMarkers.set(id, tilex.level);
      else levelsOfMarkers.delete(id);
    }
    known = tilexes;
    const { audience, levelId } = viewport.getState();
    return audience === 'master' && [...levelsOfMarkers.values()].includes(levelId);
  };
}

/** The markers' nodes, if there are any to show. Their code is loaded for the first one. */
export function useMarkers(): ReactNode {
  const editor = useEditor();
  const [hasMarkers] = useState(markerWatcher);
  const isWanted = useEditorState(hasMarkers);
  const [code, setCode] = useState<typeof import('./MarkerNodes.tsx')>();
  useEffect(() => {
    if (isWanted) import('./MarkerNodes.tsx').then(setCode, (error) => report(editor, error));
  }, [editor, isWanted]);
  return isWanted && code && <code.MarkerNodes key="markers" />;
}
