import { useStore } from 'zustand';
import { entryOf } from '../../../farm/catalogue/catalogue.ts';
import type { Entry } from '../../../farm/catalogue/entry.ts';
import { describeCost } from '../../../farm/catalogue/search.ts';
import { cropNamed, growsOnTrellis } from '../../../farm/crops.ts';
import {
  farmItemLabel,
  isSpread,
  type FarmItem,
  type FarmItemOf,
} from '../../../model/farm-items.ts';
import { capitalised } from '../../../model/words.ts';
import { Checkbox } from '../../../ui/controls/Choices.tsx';
import { Field } from '../../../ui/controls/Field.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { buildTool } from '../placing-tools.ts';
import { farmSettings } from '../settings.ts';
import { ItemIcon } from './ArtIcon.tsx';

function factsOf({ item, width, height, learnt }: Entry): string {
  const seasons = item.type === 'plot' && cropNamed(item.crop)?.seasons.join(', ');
  return [width * height > 1 && `${width} × ${height}`, learnt, seasons]
    .filter(Boolean)
    .join(' · ');
}

/** What the Build tool will place: its size and cost, and its options. */
export function InHand() {
  const editor = useEditor();
  const isInHand = useStore(editor.tools, ({ tool }) => tool === buildTool);
  const thing = useStore(farmSettings(editor), (settings) => settings.thing);
  if (!isInHand) return null;
  const entry = entryOf(thing);
  return (
    <section className="farm-in-hand stack" aria-label="In hand">
      <div className="farm-in-hand-title">
        <ItemIcon item={thing} />
        <div>
          <strong>{entry?.name ?? capitalised(farmItemLabel(thing))}</strong>{' '}
          {entry && <span className="muted">{factsOf(entry)}</span>}
          {entry && <p className="muted">{describeCost(entry)}</p>}
        </div>
      </div>
      {thing.type === 'plot' ? <PlotFields plot={thing} /> : <Shape thing={thing} />}
    </section>
  );
}

/** In place of Shift, which a phone does not have. */
function Shape({ thing }: { readonly thing: FarmItem }) {
  const settings = farmSettings(useEditor());
  const isBoxed = useStore(settings, (state) => state.isBoxed);
  if (!isSpread(thing)) return null;
  return (
    <Checkbox
      label={thing.type === 'fence' ? 'Outline a pen (Shift)' : 'Fill a rectangle (Shift)'}
      checked={isBoxed}
      onChange={(next) => settings.setState({ isBoxed: next })}
    />
  );
}

function PlotFields({ plot }: { readonly plot: FarmItemOf<'plot'> }) {
  const editor = useEditor();
  const set = (fields: Partial<typeof plot>) =>
    farmSettings(editor).setState({ thing: { ...plot, ...fields } });
  return (
    <>
      <Field label="Crop">
        {(control) => (
          <input
            {...control}
            type="text"
            placeholder="None: only hoed"
            value={plot.crop}
            onChange={({ target }) =>
              set({ crop: target.value, trellis: growsOnTrellis(target.value) })
            }
          />
        )}
      </Field>
      <Checkbox
        label="Already growing"
        checked={plot.growing}
        onChange={(growing) => set({ growing })}
      />
    </>
  );
}
