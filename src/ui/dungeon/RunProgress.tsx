import { cancelRun } from '../../editor/dungeon/run.ts';
import { useDungeon } from '../../editor/dungeon/store.ts';
import { Button } from '../controls/Button.tsx';

export function RunProgress() {
  const progress = useDungeon((state) => state.progress);
  if (!progress) return null;
  return (
    <div className="dungeon-progress row">
      <label className="row">
        {progress.label}…
        <progress value={progress.fraction} />
      </label>
      <Button onClick={cancelRun}>Cancel</Button>
    </div>
  );
}
