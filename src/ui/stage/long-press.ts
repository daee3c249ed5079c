import { distance } from '../../grid/vector.ts';

/** A finger has to rest for this many milliseconds, within this many pixels. */
const HOLD = 550;
const SLACK = 10;

/**
 * Turns a finger that rests on an element into a `contextmenu` event, which Safari never sends. A
 * finger that has moved is drawing, and may rest for as long as it likes.
 */
export function listenToLongPress(
  element: HTMLElement,
  signal: AbortSignal,
  onLongPress: () => void,
): void {
  let press: PointerEvent | null = null;
  let isTouching = false;
  let timer = 0;

  function openMenu({ clientX, clientY }: PointerEvent): void {
    onLongPress();
    const init = { clientX, clientY, bubbles: true, cancelable: true };
    element.dispatchEvent(new MouseEvent('contextmenu', init));
  }

  function down(event: PointerEvent): void {
    clearTimeout(timer);
    isTouching = event.pointerType === 'touch';
    press = isTouching && event.isPrimary ? event : null;
    if (press) timer = window.setTimeout(openMenu, HOLD, event);
  }

  function move(event: PointerEvent): void {
    if (press && distance(press, event) > SLACK) clearTimeout(timer);
  }

  function lift(): void {
    clearTimeout(timer);
    isTouching = false;
  }

  /** Android sends its own, at a time of its own. */
  function keepBrowsersMenuOut(event: MouseEvent): void {
    if (!event.isTrusted || !isTouching) return;
    event.preventDefault();
    event.stopPropagation();
  }

  element.addEventListener('pointerdown', down, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', lift, { signal });
  element.addEventListener('pointercancel', lift, { signal });
  element.addEventListener('contextmenu', keepBrowsersMenuOut, { signal });
  signal.addEventListener('abort', lift);
}
