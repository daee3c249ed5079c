import { dirname, extname, isAbsolute, join, normalize, parse } from 'pathe';

/** Lower case and without the dot; empty if there is none. */
export function extensionOf(path: string): string {
  return extname(path).slice(1).toLowerCase();
}

/** The file's name without folder or extension. */
export function stemOf(path: string): string {
  return parse(path).name;
}

/** Follows a path that was written inside the file `from`. */
export function resolvePath(from: string, written: string): string {
  return isAbsolute(written) ? normalize(written) : join(dirname(from), written);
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
