const isApple = /Mac|iPhone|iPad/.test(globalThis.navigator?.userAgent);

const NAMES: Readonly<Record<string, string>> = {
  $mod: isApple ? '⌘' : 'Ctrl',
  Alt: isApple ? '⌥' : 'Alt',
  Delete: 'Del',
  Escape: 'Esc',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

/** A binding as people write it: `$mod+Shift+Z` is "Ctrl+Shift+Z". */
export function keyName(binding: string): string {
  if (binding === 'Shift+?') return '?';
  return binding.replaceAll(/\$?\w+/g, (part) => NAMES[part] ?? part);
}
