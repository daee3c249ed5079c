import { useStore } from 'zustand';
import { Button } from '../../../ui/controls/Button.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { cancelRun, generating } from '../run.ts';

export function RunProgress() {
  const editor = useEditor();
  const progress = useStore(generating(editor), (state) => state.running);
  if (!progress) return null;
  return (
    <div className="dungeon-progress row">
      <label className="row">
        {progress.label}…
        <progress value={progress.fraction} />
      </label>
      <Button onClick={() => cancelRun(editor)}>Cancel</Button>
    </div>
  );
}
