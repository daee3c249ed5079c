import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, resolve, sep } from 'node:path';
import type { NamedFile } from '../formats/format.ts';
import { checkFileSize } from '../formats/input/problems.ts';
import { resolvePath } from '../formats/paths.ts';
import { readFiles, type Opened } from '../formats/read.ts';
import { Refusal } from '../model/refusal.ts';
import { systemCause } from './system-errors.ts';

export const FARM_FLAG = { help: 'Read a Stardew Valley mod’s .tmx as a farm, not as tiles' };

/** Reads a map in any format from a file, a zip or a folder. */
export async function readInput(typed: string, farmMods = false): Promise<Opened> {
  const path = resolve(typed).replaceAll(sep, '/');
  const files = await readPath(path).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`${typed} cannot be read: ${systemCause(error)}.`);
  });
  if (files.length === 0) throw new Refusal(`${typed} is an empty folder.`);
  const opened = await readFiles({ files, load: loadSibling, farmMods });
  const unseen = opened.missing.map((name) => `${name} was not found, so it is drawn as a blank.`);
  return { ...opened, skipped: [...unseen, ...opened.skipped] };
}

async function readPath(path: string): Promise<NamedFile[]> {
  const found = await stat(path);
  const paths = found.isDirectory() ? await filesUnder(path) : [path];
  let total = 0;
  for (const each of paths) total += (await stat(each)).size;
  checkFileSize(path, total);
  const files: NamedFile[] = [];
  for (const each of paths) files.push({ path: each, bytes: await readFile(each) });
  return files;
}

async function filesUnder(folder: string): Promise<string[]> {
  const paths: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    if (entry.name.startsWith('.')) continue;
    if (entry.isFile()) paths.push(path);
    else if (entry.isDirectory()) paths.push(...(await filesUnder(path)));
  }
  return paths;
}

/** A file that a map names, in whatever case it is spelt. Never a device or a network share. */
async function loadSibling(wanted: string): Promise<NamedFile | null> {
  if (wanted.startsWith('//')) return null;
  const names = await readdir(dirname(wanted)).catch((): string[] => []);
  const name = basename(wanted);
  const match = names.includes(name)
    ? name
    : names.find((other) => other.toLowerCase() === name.toLowerCase());
  if (match === undefined) return null;
  const path = resolvePath(wanted, match);
  const found = await stat(path).catch(() => null);
  if (!found?.isFile()) return null;
  checkFileSize(path, found.size);
  return { path, bytes: found.size === 0 ? new Uint8Array() : await readFile(path) };
}
