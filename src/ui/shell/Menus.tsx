import { Check, Menu as MenuIcon } from 'lucide-react';
import { ContextMenu, DropdownMenu, Menubar } from 'radix-ui';
import { Fragment, type MouseEvent, type PointerEvent, type ReactElement } from 'react';
import { toMap } from '../../editor/camera.ts';
import { isAvailable, MENUS, runCommand, type Command } from '../../editor/commands/command.ts';
import { cancelGesture } from '../../editor/gestures.ts';
import { thingAt } from '../../editor/hit.ts';
import { setFocus, useEditor } from '../../editor/store.ts';
import { keyName } from '../controls/key-names.ts';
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
  const commands = allCommands().filter(offers);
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
  const shared = {
    className: 'menu-item',
    disabled: !isAvailable(command),
    onSelect: () => runCommand(command),
  };
  const checked = command.checked?.();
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
function focusUnder(event: MouseEvent): void {
  cancelGesture();
  if (useEditor.getState().selection) return;
  const { left, top } = event.currentTarget.getBoundingClientRect();
  setFocus(thingAt(toMap({ x: event.clientX - left, y: event.clientY - top })));
}

/** A finger that rests on the map is drawing, not asking for the menu. */
const ignoreLongPress = (event: PointerEvent) =>
  event.pointerType !== 'mouse' && event.preventDefault();

export function MapMenu({ children }: { readonly children: ReactElement }) {
  return (
    <ContextMenu.Root modal={false}>
      <ContextMenu.Trigger
        className="map-frame"
        onContextMenu={focusUnder}
        onPointerDown={ignoreLongPress}
      >
        {children}
      </ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content className="menu" aria-label="Map" collisionPadding={8}>
          <Items
            parts={ContextMenu}
            offers={(command) => Boolean(command.context) && isAvailable(command)}
          />
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}
