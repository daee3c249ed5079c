import { Grid3x3, Maximize, Minus, Plus } from 'lucide-react';
import { useStore } from 'zustand';
import { perEditor } from '../../editor/per-editor.ts';
import { describeTileAt } from '../../editor/tile-under.ts';
import { NATURAL_ZOOM, shownZoom } from '../../editor/viewport/camera.ts';
import { VIEW_NAMES } from '../../plan/audiences.ts';
import { percent } from '../controls/Slider.tsx';
import { useDocument, useEditor, useViewport } from '../editor-context.ts';
import { CommandButton } from './CommandButton.tsx';
import { LiveText, textOf } from './LiveText.tsx';

const textsOf = perEditor((editor) => ({
  position: textOf(editor.tools, ({ pointer }) =>
    pointer ? `Row ${pointer.cell.row}, col ${pointer.cell.col}` : '',
  ),
  tile: textOf(editor.tools, ({ pointer }) =>
    pointer ? describeTileAt(editor, pointer.cell) : '',
  ),
  measure: textOf(editor.tools, ({ feedback }) => feedback.measure ?? ''),
  zoom: textOf(editor.viewport.camera, (camera) => percent(shownZoom(camera) / NATURAL_ZOOM)),
}));

export function StatusBar() {
  const texts = textsOf(useEditor());
  const hasTiles = useDocument(({ committed }) =>
    committed.pictures.some((it) => it.sheet ?? it.tileset),
  );
  return (
    <footer className="status-bar">
      <LiveText className="status-position" source={texts.position} />
      {hasTiles && <LiveText className="status-position status-tile" source={texts.tile} />}
      <LiveText className="status-measure" source={texts.measure} />
      <Hint />
      <ViewName />
      <CommandButton id="grid" icon={Grid3x3} className="small" />
      <CommandButton id="zoom-out" icon={Minus} className="small" />
      <LiveText className="status-zoom" source={texts.zoom} />
      <CommandButton id="zoom-in" icon={Plus} className="small" />
      <CommandButton id="zoom-fit" icon={Maximize} className="small" />
    </footer>
  );
}

function Hint() {
  const editor = useEditor();
  const hint = useStore(editor.tools, ({ tool }) => {
    if (tool.touchHint && matchMedia('(pointer: coarse)').matches) return tool.touchHint(editor);
    return typeof tool.hint === 'string' ? tool.hint : tool.hint(editor);
  });
  const reason = useStore(editor.notices, (state) => state.reason);
  return (
    <output className={reason ? 'status-hint refused' : 'status-hint'} aria-label="Hint">
      {reason ?? hint}
    </output>
  );
}

function ViewName() {
  const view = useViewport((state) => state.audience);
  return view !== 'master' && <span className="badge">{VIEW_NAMES[view]}</span>;
}
