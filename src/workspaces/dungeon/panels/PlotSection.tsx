import { BookOpen, Dices, Pencil } from 'lucide-react';
import { useState } from 'react';
import { setPlot } from '../../../dungeon/plot/adventure.ts';
import { plotLevel, referenceWriter } from '../../../dungeon/plot/references.ts';
import { change } from '../../../editor/changes.ts';
import { report } from '../../../editor/notices.ts';
import { PLOT_FIELDS } from '../../../model/plot.ts';
import type { Game } from '../../../model/records.ts';
import { Button, IconButton } from '../../../ui/controls/Button.tsx';
import { TextField } from '../../../ui/controls/TextField.tsx';
import { useEditor } from '../../../ui/editor-context.ts';

/** The adventure that the Level in view belongs to, or the way to get one. */
export function PlotSection({ game, levelId }: { readonly game: Game; readonly levelId: number }) {
  const editor = useEditor();
  const [isEditing, setEditing] = useState(false);
  const level = plotLevel(game, levelId);
  const stock = () =>
    void import('../stock-map.ts')
      .then(({ stockMap }) => stockMap(editor))
      .catch((error) => report(editor, error));
  if (!level?.plot) {
    return (
      <Button icon={BookOpen} onClick={stock}>
        Stock this map with an adventure
      </Button>
    );
  }
  const { id, plot } = level;
  const withNames = referenceWriter(game, levelId);
  function write(field: string, text: string): void {
    const written = { ...plot, [field]: text, edited: true } as const;
    const merge = `plot ${id} ${field}`;
    change(editor, 'Edit plot', (draft) => setPlot(draft, id, written), { merge });
  }
  return (
    <section className="plot stack" aria-label="Plot">
      <div className="row">
        <Button icon={Dices} onClick={stock}>
          Reroll the plot
        </Button>
        <IconButton
          icon={Pencil}
          label="Edit the plot"
          pressed={isEditing}
          onClick={() => setEditing(!isEditing)}
        />
      </div>
      {isEditing && (
        <p className="muted">
          {'Write {climax}, {prize}, {rival} or {secret} for the name of that room.'}
        </p>
      )}
      {PLOT_FIELDS.map(([field, label]) =>
        isEditing ? (
          <TextField
            key={field}
            label={label}
            multiline
            value={plot[field]}
            onChange={(text) => write(field, text)}
          />
        ) : (
          <p key={field}>
            <strong>{label}</strong>
            {withNames(plot[field])}
          </p>
        ),
      )}
    </section>
  );
}
