import { useStore } from 'zustand';
import { paintRunSample } from '../../../draw/runs/runs.ts';
import { RUN_KINDS, RUNS } from '../../../model/runs.ts';
import { NumberField } from '../../../ui/controls/NumberField.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { runSettings } from './run-tool.ts';
import { Sample } from './Sample.tsx';

/** The toolbar of the tool that draws fences, bridges and rivers. */
export function RunOptions() {
  const settings = runSettings(useEditor());
  const { kind, bridgeCells } = useStore(settings);
  return (
    <>
      <div className="samples run-kinds">
        {RUN_KINDS.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === kind}
            onClick={() => settings.setState({ kind: each })}
          >
            <Sample name={each} span={1} paint={paintRunSample} />
            {RUNS[each].title}
          </button>
        ))}
      </div>
      {kind === 'bridge' && (
        <NumberField
          label="Bridge width"
          min={1}
          max={6}
          unit="cells"
          value={bridgeCells}
          onChange={(next) => settings.setState({ bridgeCells: next })}
        />
      )}
    </>
  );
}
