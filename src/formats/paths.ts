export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** Lower case and without the dot; empty if there is none. */
export function extensionOf(path: string): string {
  return /.\.([^.]+)$/.exec(baseName(path))?.[1]?.toLowerCase() ?? '';
}

/** The file's name without folder or extension. */
export function stemOf(path: string): string {
  return baseName(path).replace(/(?<=.)\.[^.]+$/, '');
}

/** With its closing `/`, or empty. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** Follows a path that was written inside the file `from`. */
export function resolvePath(from: string, written: string): string {
  const path = written.replaceAll('\\', '/');
  const parts: string[] = [];
  for (const part of (path.startsWith('/') ? path : folderOf(from) + path).split('/')) {
    const last = parts.at(-1);
    if (part === '..' && last && last !== '..') parts.pop();
    else if (part !== '.' && (part !== '' || parts.length === 0)) parts.push(part);
  }
  return parts.join('/');
}

const LONGEST_NAME = 60;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** A user's text as a name that every system takes for one plain file or folder. */
export function safeFileName(text: string, fallback = 'map'): string {
  const cleaned = text.replaceAll(/[\p{Cc}\p{Cf}\p{Cs}<>:"/\\|?*]+/gu, ' ').replaceAll(/\s+/g, ' ');
  const name = Array.from(cleaned.replace(/^[. ]+/, ''))
    .slice(0, LONGEST_NAME)
    .join('')
    .replace(/[. ]+$/, '');
  return WINDOWS_DEVICE.test(name) ? `_${name}` : name || fallback;
}

/** Hands out safe file names that differ even where upper and lower case count as the same. */
export function fileNamer(taken: readonly string[] = []): (wanted: string) => string {
  const used = new Set(taken.map((name) => name.toLowerCase()));
  return (wanted) => {
    const extension = /(?<=.)\.\w{1,10}$/.exec(wanted)?.[0] ?? '';
    const stem = safeFileName(wanted.slice(0, wanted.length - extension.length));
    let name = stem + extension;
    for (let copy = 2; used.has(name.toLowerCase()); copy++) name = `${stem}-${copy}${extension}`;
    used.add(name.toLowerCase());
    return name;
  };
}
