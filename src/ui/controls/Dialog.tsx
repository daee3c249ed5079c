import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { closeDialog } from '../../editor/dialogs.ts';
import { useEditor } from '../editor-context.ts';

interface Props {
  readonly title: string;
  /** Closes the dialog that the editor has open, unless stated. */
  readonly onClose?: () => void;
  readonly size?: 'small' | 'medium' | 'large';

  /** The buttons along the bottom; the main one last. */
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** A field marked `data-takes-escape` cancels its own editing, and the dialog stays. */
function leaveEscapeToField(event: KeyboardEvent): void {
  const { target } = event;
  if (target instanceof Element && target.matches('[data-takes-escape]')) event.preventDefault();
}

export function Dialog({ title, onClose, size = 'small', actions, children }: Props) {
  const editor = useEditor();
  const close = onClose ?? (() => closeDialog(editor));
  const [opener] = useState(() => document.activeElement);
  function giveFocusBack(event: Event): void {
    event.preventDefault();
    // This runs a moment after the dialog has closed, and would close a menu that opened meanwhile.
    if (document.querySelector('.dialog, [role="menu"]')) return;
    const isThere = opener instanceof HTMLElement && opener.isConnected && opener !== document.body;
    (isThere ? opener : document.querySelector<HTMLElement>('.map'))?.focus();
  }

  return (
    <Radix.Root open onOpenChange={close}>
      <Radix.Portal>
        {/* A click closes it, and not a press, which may be the second of a double click. */}
        <Radix.Overlay className="dialog-backdrop" onClick={close} />
        <Radix.Content
          className={`dialog ${size}`}
          aria-describedby={undefined}
          onEscapeKeyDown={leaveEscapeToField}
          onPointerDownOutside={(event) => event.preventDefault()}
          onCloseAutoFocus={giveFocusBack}
        >
          <Radix.Title>{title}</Radix.Title>
          <div className="dialog-body stack">{children}</div>
          {actions && <div className="dialog-actions">{actions}</div>}
          <Radix.Close className="icon-button dialog-close" aria-label="Close">
            <X aria-hidden />
          </Radix.Close>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
