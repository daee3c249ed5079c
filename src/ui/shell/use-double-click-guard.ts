import { useEffect } from 'react';

const controlOf = ({ target }: MouseEvent) =>
  target instanceof Element ? target.closest('button') : null;

/**
 * The second click of a double click counts only on the button that took the first. Otherwise it
 * would press whichever button had just moved under the pointer, such as the next game's Delete.
 */
export function useDoubleClickGuard(): void {
  useEffect(() => {
    let first: Element | null = null;
    function guard(event: MouseEvent): void {
      const control = controlOf(event);
      if (event.detail <= 1) first = control;
      else if (first && control !== first) {
        event.preventDefault();
        event.stopPropagation();
      }
    }
    addEventListener('click', guard, { capture: true });
    return () => removeEventListener('click', guard, { capture: true });
  }, []);
}
