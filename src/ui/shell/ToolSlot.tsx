import { Popover, Toolbar } from 'radix-ui';
import { useRef, useState, type KeyboardEvent, type PointerEvent } from 'react';
import { useStore } from 'zustand';
import { runCommand } from '../../editor/commands/command.ts';
import { IconButton } from '../controls/Button.tsx';
import { keyName } from '../controls/key-names.ts';
import { useEditor } from '../editor-context.ts';
import type { ToolEntry, ToolGroup } from '../workspace.ts';
import { toolCommand } from './active-workspace.ts';

/** How long the mouse rests on a group to open it, or stays away to close it, in milliseconds. */
const HOVER_DELAY = 180;

/** One place on the rail. A group shows the tool that was used last, and the others fly out. */
export function ToolSlot({ entries }: { readonly entries: ToolGroup }) {
  const editor = useEditor();
  const inHand = useStore(editor.tools, ({ tool }) => entries.find((each) => each.tool === tool));
  const [lastUsed, setLastUsed] = useState(inHand);
  if (inHand && inHand !== lastUsed) setLastUsed(inHand);
  const shown = entries.find((entry) => entry === lastUsed) ?? entries[0]!;
  const slot = {
    shown,
    pressed: inHand !== undefined,
    choose: (entry: ToolEntry) => runCommand(editor, toolCommand(entry)),
  };
  if (entries.length > 1) return <Flyout entries={entries} {...slot} />;
  return (
    <Toolbar.Button asChild>
      <IconButton
        icon={shown.icon}
        label={shown.tool.title}
        shortcut={shown.tool.key}
        pressed={slot.pressed}
        tipSide="right"
        onClick={() => slot.choose(shown)}
      />
    </Toolbar.Button>
  );
}

interface FlyoutProps {
  readonly entries: ToolGroup;
  readonly shown: ToolEntry;
  readonly pressed: boolean;
  readonly choose: (entry: ToolEntry) => void;
}

/** It opens under the mouse, on a tap and on the right arrow. Only the arrow gives it the focus. */
function Flyout({ entries, shown, pressed, choose }: FlyoutProps) {
  const [openedBy, setOpenedBy] = useState<'pointer' | 'key' | null>(null);
  const button = useRef<HTMLButtonElement>(null);
  const timer = useRef(0);
  const titles = entries.map(({ tool }) => tool.title);

  const afterHover = (next: typeof openedBy) => (event: PointerEvent) => {
    if (event.pointerType !== 'mouse') return;
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => setOpenedBy(next), HOVER_DELAY);
  };
  const hover = { onPointerEnter: afterHover('pointer'), onPointerLeave: afterHover(null) };

  function close(): void {
    clearTimeout(timer.current);
    if (openedBy === 'key') button.current!.focus();
    setOpenedBy(null);
  }

  function onArrow(event: KeyboardEvent): void {
    if (event.key === 'ArrowRight') setOpenedBy('key');
    if (event.key === 'ArrowLeft') close();
  }

  return (
    <Popover.Root open={openedBy !== null} onOpenChange={close}>
      <Popover.Anchor asChild>
        <Toolbar.Button
          ref={button}
          className="icon-button tool-group"
          aria-label={shown.tool.title}
          aria-description={`One of ${titles.join(', ')}. The right arrow lists them.`}
          aria-pressed={pressed}
          onClick={() => choose(shown)}
          onPointerUp={({ pointerType }) => pointerType !== 'mouse' && setOpenedBy('pointer')}
          onKeyDown={onArrow}
          {...hover}
        >
          <shown.icon aria-hidden />
        </Toolbar.Button>
      </Popover.Anchor>
      <Popover.Portal>
        <Popover.Content
          className="menu tool-flyout"
          aria-label="More tools"
          side={matchMedia('(width < 760px)').matches ? 'top' : 'right'}
          align="start"
          alignOffset={-5}
          sideOffset={9}
          collisionPadding={8}
          onOpenAutoFocus={(event) => openedBy === 'key' || event.preventDefault()}
          onCloseAutoFocus={(event) => event.preventDefault()}
          onInteractOutside={(event) =>
            event.target instanceof Node &&
            button.current!.contains(event.target) &&
            event.preventDefault()
          }
          onKeyDown={onArrow}
          {...hover}
        >
          <Toolbar.Root orientation="vertical" aria-label={titles.join(', ')}>
            <Toolbar.ToggleGroup type="single" value={pressed ? shown.tool.id : ''}>
              {entries.map((entry) => (
                <Toolbar.ToggleItem
                  key={entry.tool.id}
                  className="menu-item"
                  value={entry.tool.id}
                  onClick={() => {
                    choose(entry);
                    close();
                  }}
                >
                  <entry.icon aria-hidden />
                  {entry.tool.title}
                  {entry.tool.key && <kbd aria-hidden>{keyName(entry.tool.key)}</kbd>}
                </Toolbar.ToggleItem>
              ))}
            </Toolbar.ToggleGroup>
          </Toolbar.Root>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
