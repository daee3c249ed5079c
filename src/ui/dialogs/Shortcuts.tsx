import { Dialog } from '../controls/Dialog.tsx';
import { keyName } from '../controls/key-names.ts';
import { useEditor } from '../editor-context.ts';
import { allCommands } from '../shell/active-workspace.ts';

type Line = readonly [title: string, key: string];

/** Keys that the map and the tree handle themselves. */
const OWN_KEYS: Record<string, readonly Line[]> = {
  'On the map': [
    ['Pan', 'Space + drag'],
    ['Cancel a drag', 'Esc'],
    ['Move the cell cursor', '← ↑ ↓ →'],
    ['Use the tool, or end a drag', 'Enter'],
    ['Start a drag', 'Shift+Enter'],
    ['Face the next side of the cell', '.'],
  ],
  'In the tree': [
    ['Rename', 'F2'],
    ['Move up or down', `${keyName('Alt')}+↑ ↓`],
    ['Fold and unfold', '← →'],
  ],
};

export default function Shortcuts() {
  const editor = useEditor();
  const groups = new Map<string, readonly Line[]>();
  for (const { group, title, keys } of allCommands(editor)) {
    if (keys?.[0]) groups.set(group, [...(groups.get(group) ?? []), [title, keyName(keys[0])]]);
  }
  return (
    <Dialog title="Keyboard shortcuts" size="large">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that keys can scroll it */}
      <div className="shortcuts" tabIndex={0}>
        {[...groups, ...Object.entries(OWN_KEYS)].map(([group, lines]) => (
          <section key={group}>
            <h3>{group}</h3>
            <dl>
              {lines.map(([title, key]) => (
                <div key={title}>
                  <dt>{title}</dt>
                  <dd>
                    <kbd>{key}</kbd>
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
