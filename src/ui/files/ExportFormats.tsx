import { Database, Dices, Gamepad2, Image, Printer } from 'lucide-react';
import type { ExportFormat } from '../../formats/export-formats.ts';

const USES = [
  { use: 'picture', title: 'Picture', icon: Image },
  { use: 'print', title: 'Print', icon: Printer },
  { use: 'tabletop', title: 'Tabletop', icon: Dices },
  { use: 'engine', title: 'Game engine', icon: Gamepad2 },
  { use: 'data', title: 'Data', icon: Database },
] as const;

interface Props {
  readonly formats: readonly ExportFormat[];
  readonly chosen: ExportFormat;
  readonly onChange: (format: ExportFormat) => void;
}

/** The formats by what they are for: a list, or on a narrow screen one menu. */
export function ExportFormats({ formats, chosen, onChange }: Props) {
  const groups = USES.map((group) => ({
    ...group,
    members: formats.filter(({ use }) => use === group.use),
  })).filter(({ members }) => members.length > 0);
  return (
    <>
      <div className="export-formats">
        {groups.map(({ title, icon: Icon, members }) => (
          <fieldset key={title}>
            <legend>
              <Icon aria-hidden />
              {title}
            </legend>
            {members.map((format) => (
              <label key={format.id}>
                <input
                  type="radio"
                  name="export-format"
                  checked={format === chosen}
                  // oxlint-disable-next-line jsx-a11y/no-autofocus -- The dialog would focus the first format, chosen or not
                  autoFocus={format === chosen}
                  onChange={() => onChange(format)}
                />
                {format.name}
              </label>
            ))}
          </fieldset>
        ))}
      </div>
      <select
        className="export-format-menu"
        aria-label="Format"
        value={chosen.id}
        onChange={({ target }) => onChange(formats.find(({ id }) => id === target.value)!)}
      >
        {groups.map(({ title, members }) => (
          <optgroup key={title} label={title}>
            {members.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </>
  );
}
