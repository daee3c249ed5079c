import type { NamedFile } from '../format.ts';
import { checkFileSize, FileRefusal } from './problems.ts';

/** What systems leave in folders and zips. */
const LITTER = /(^|\/)(__MACOSX\/|(\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;
const OFFICE_PART = /\/(\[Content_Types\]\.xml|META-INF\/manifest\.xml)$/;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

/** The files in name order, with each zip's contents in its place, all within the size limit. */
export async function gather(given: readonly NamedFile[]): Promise<NamedFile[]> {
  const batches: NamedFile[][] = [];
  let total = 0;
  for (const file of given) {
    checkFileSize(file.path, file.bytes.length);
    const batch = isZip(file.bytes) ? (await import('./unpack.ts')).unzip(file, total) : [file];
    if (batch.some(({ path }) => OFFICE_PART.test(path))) {
      throw new FileRefusal(file.path, null, 'It is an office document. Save the sheet as CSV.');
    }
    total += batch.reduce((sum, { bytes }) => sum + bytes.length, 0);
    checkFileSize(file.path, total, 'brings the files to');
    batches.push(batch);
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  return batches
    .flat()
    .filter(({ path }) => !LITTER.test(path))
    .toSorted((a, b) => compare(a.path, b.path));
}
