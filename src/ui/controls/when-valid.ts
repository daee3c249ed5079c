import type { SyntheticEvent } from 'react';

/** A form's submit handler that goes to the first field with a problem, and otherwise acts. */
export function whenValid(act: () => void) {
  return (event: SyntheticEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const wrong = event.currentTarget.querySelector<HTMLElement>('[aria-invalid="true"]');
    if (wrong) wrong.focus();
    else act();
  };
}
