const NOT_FOR_TYPING = new Set(['checkbox', 'radio', 'range', 'color', 'button', 'file']);

/** Whether a key press or a paste is meant for a field. */
export function isTyping({ target }: Event): boolean {
  if (target instanceof HTMLInputElement) return !NOT_FOR_TYPING.has(target.type);
  return target instanceof HTMLTextAreaElement;
}

/** Whether an event belongs to a field, a menu or a dialog, and so is not for the map. */
export function isTaken(event: Event): boolean {
  const inPopup =
    event.target instanceof Element && event.target.closest('[role="dialog"], [role="menu"]');
  return event.defaultPrevented || isTyping(event) || Boolean(inPopup);
}

const MOVING_KEYS = /^(Arrow|Page|Home|End|Enter| )/;

/** Whether the focused control has its own use for this key, as a slider has for the arrows. */
export function isControlKey(event: KeyboardEvent): boolean {
  const { target } = event;
  if (event.ctrlKey || event.metaKey) return false;
  if (target instanceof HTMLSelectElement) return event.key !== 'Escape';
  if (event.key === 'Enter' || event.key === ' ')
    return target instanceof Element && target.matches('button, summary, a, input');
  return target instanceof HTMLInputElement && MOVING_KEYS.test(event.key);
}
