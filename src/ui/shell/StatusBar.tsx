import { Grid3x3, Maximize, Minus, Plus } from 'lucide-react';
import { VIEW_NAMES } from '../../plan/views.ts';
import { NATURAL_ZOOM, shownZoom, useCamera } from '../../editor/camera.ts';
import { useTool } from '../../editor/gestures.ts';
import { useNotices } from '../../editor/notices.ts';
import { useEditor } from '../../editor/store.ts';
import { percent } from '../controls/Slider.tsx';
import { CommandButton } from './CommandButton.tsx';
import { LiveText, textOf } from './LiveText.tsx';

const POSITION = textOf(useTool, ({ pointer }) =>
  pointer ? `Row ${pointer.cell.row}, col ${pointer.cell.col}` : '',
);
const MEASURE = textOf(useTool, ({ feedback }) => feedback.measure ?? '');
const ZOOM = textOf(useCamera, (camera) => percent(shownZoom(camera) / NATURAL_ZOOM));

export function StatusBar() {
  return (
    <footer className="status-bar">
      <LiveText className="status-position" source={POSITION} />
      <LiveText className="status-measure" source={MEASURE} />
      <Hint />
      <ViewName />
      <CommandButton id="grid" icon={Grid3x3} className="small" />
      <CommandButton id="zoom-out" icon={Minus} className="small" />
      <LiveText className="status-zoom" source={ZOOM} />
      <CommandButton id="zoom-in" icon={Plus} className="small" />
      <CommandButton id="zoom-fit" icon={Maximize} className="small" />
    </footer>
  );
}

function Hint() {
  const hint = useTool((state) => state.tool.hint);
  const reason = useNotices((state) => state.reason);
  return (
    <output className={reason ? 'status-hint refused' : 'status-hint'} aria-label="Hint">
      {reason ?? hint}
    </output>
  );
}

function ViewName() {
  const view = useEditor((state) => state.view);
  return view !== 'master' && <span className="badge">{VIEW_NAMES[view]}</span>;
}
