// Runs in the page, through `page.evaluate`, so each function stands alone.

/** The controls and texts that are cut off, with no scrolling that would bring them into view. */
export function clippedThings(): string[] {
  const scope = document.querySelector('.dialog, .menu, .popover') ?? document.body;
  const things = scope.querySelectorAll<HTMLElement>(
    'button, input, select, textarea, label, summary, output, h2, h3, p, [role^="menuitem"]',
  );
  function isClipped(thing: HTMLElement): boolean {
    let { left, right, top, bottom } = thing.getBoundingClientRect();
    const isField = thing.matches('input, select, textarea');
    if (!isField && thing.scrollWidth > thing.clientWidth + 1 && thing.clientWidth > 0) return true;
    for (let parent = thing.parentElement; parent; parent = parent.parentElement) {
      const { overflowX, overflowY, position, clipPath } = getComputedStyle(parent);
      if (clipPath !== 'none') return false;
      const box = parent.getBoundingClientRect();
      const scrolls = overflowY === 'auto';
      if (scrolls) ({ top, bottom } = box);
      if (overflowX !== 'visible' && (left < box.left - 1 || right > box.right + 1)) return true;
      if (overflowY !== 'visible' && (top < box.top - 1 || bottom > box.bottom + 1)) return true;
      if (position === 'fixed') break;
    }
    return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  }
  return [...things]
    .filter((thing) => thing.checkVisibility() && getComputedStyle(thing).clipPath === 'none')
    .filter(isClipped)
    .map((thing) => thing.ariaLabel ?? (thing.textContent || thing.outerHTML).slice(0, 60));
}

/** The controls that are less than 40 pixels wide or high, with their sizes. */
export function smallTargets(): string[] {
  const targets = document.querySelectorAll<HTMLElement>(
    'button, input, select, textarea, summary, [role^="menuitem"], [role="treeitem"]',
  );
  return [...targets]
    .filter((target) => target.checkVisibility())
    .map((target) => target.closest<HTMLElement>('.checkbox') ?? target)
    .flatMap((target) => {
      const { width, height } = target.getBoundingClientRect();
      const name = target.ariaLabel ?? (target.textContent || target.outerHTML).slice(0, 60);
      return Math.min(width, height) < 39.5 ? [`${name}: ${width} × ${height}`] : [];
    });
}
