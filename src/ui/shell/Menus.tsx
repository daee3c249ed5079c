import { Check, Menu as MenuIcon } from 'lucide-react';
import { ContextMenu, DropdownMenu, Menubar } from 'radix-ui';
import { Fragment, type MouseEvent, type PointerEvent, type ReactElement } from 'react';
import { isAvailable, MENUS, runCommand, type Command } from '../../editor/commands/command.ts';
import type { Editor } from '../../editor/editor.ts';
import { setFocus } from '../../editor/in-view.ts';
import { cancelGesture } from '../../editor/tools/gestures.ts';
import { thingAt } from '../../editor/tools/hit.ts';
import { toMap } from '../../editor/viewport/camera.ts';
import { keyName } from '../controls/key-names.ts';
import { useEditor } from '../editor-context.ts';
import { allCommands } from './active-workspace.ts';

type Parts = Pick<
  typeof Menubar | typeof ContextMenu | typeof DropdownMenu,
  'Item' | 'CheckboxItem' | 'Separator'
>;

/** Rendered when its menu opens, so availability is read at that moment. */
function Items({
  parts,
  offers,
}: {
  readonly parts: Parts;
  readonly offers: (command: Command) => boolean;
}) {
  const editor = useEditor();
  const commands = allCommands(editor).filter(offers);
  const sectionOf = (command: Command) => `${command.group} ${command.section}`;
  return [...new Set(commands.map(sectionOf))].map((section, index) => (
    <Fragment key={section}>
      {index > 0 && <parts.Separator className="menu-rule" />}
      {commands
        .filter((command) => sectionOf(command) === section)
        .map((command) => (
          <Item key={command.id} parts={parts} command={command} />
        ))}
    </Fragment>
  ));
}

function Item({ parts, command }: { readonly parts: Parts; readonly command: Command }) {
  const editor = useEditor();
  const shared = {
    className: 'menu-item',
    disabled: !isAvailable(editor, command),
    onSelect: () => runCommand(editor, command),
  };
  const checked = command.checked?.(editor);
  const content = (
    <>
      {checked && <Check aria-hidden />}
      {command.title}
      {command.keys?.[0] && <kbd aria-hidden>{keyName(command.keys[0])}</kbd>}
    </>
  );
  if (checked === undefined) return <parts.Item {...shared}>{content}</parts.Item>;
  return (
    <parts.CheckboxItem {...shared} checked={checked}>
      {content}
    </parts.CheckboxItem>
  );
}

/** A row of menus, which becomes one menu on a narrow screen. */
export function MenuBar() {
  return (
    <>
      <Menubar.Root className="menu-bar">
        {MENUS.map((menu) => (
          <Menubar.Menu key={menu}>
            <Menubar.Trigger>{menu}</Menubar.Trigger>
            <Menubar.Portal>
              <Menubar.Content className="menu" sideOffset={4} collisionPadding={8}>
                <Items parts={Menubar} offers={({ group }) => group === menu} />
              </Menubar.Content>
            </Menubar.Portal>
          </Menubar.Menu>
        ))}
      </Menubar.Root>
      <CommandMenu
        offers={({ group }) => MENUS.some((menu) => menu === group)}
        trigger={
          <button type="button" className="icon-button narrow-menu" aria-label="Menu">
            <MenuIcon aria-hidden />
          </button>
        }
      />
    </>
  );
}

/** A button that opens some of the commands. */
export function CommandMenu({
  trigger,
  offers,
}: {
  readonly trigger: ReactElement;
  readonly offers: (command: Command) => boolean;
}) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="start" sideOffset={4} collisionPadding={8}>
          <Items parts={DropdownMenu} offers={offers} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

/** Unless cells are selected, the menu is about whatever was under the pointer. */
function focusUnder(editor: Editor, event: MouseEvent): void {
  cancelGesture(editor);
  if (editor.viewport.getState().selection) return;
  const { left, top } = event.currentTarget.getBoundingClientRect();
  setFocus(
    editor,
    thingAt(
      editor,
      toMap(editor.viewport.camera.getState(), { x: event.clientX - left, y: event.clientY - top }),
    ),
  );
}

/** The map has a long press of its own, which allows for a trembling finger and ends its gesture. */
const ignoreLongPress = (event: PointerEvent) =>
  event.pointerType !== 'mouse' && event.preventDefault();

export function MapMenu({ children }: { readonly children: ReactElement }) {
  const editor = useEditor();
  return (
    <ContextMenu.Root modal={false}>
      <ContextMenu.Trigger
        className="map-frame"
        onContextMenu={(event) => focusUnder(editor, event)}
        onPointerDown={ignoreLongPress}
      >
        {children}
      </ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content className="menu" aria-label="Map" collisionPadding={8}>
          <Items
            parts={ContextMenu}
            offers={(command) => Boolean(command.context) && isAvailable(editor, command)}
          />
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}
