import type { Chosen } from '../../jobs/open.ts';

/** Every file in a folder, but for hidden folders such as `.git`. */
export async function filesIn(folder: FileSystemDirectoryHandle, path: string): Promise<Chosen[]> {
  const files: Chosen[] = [];
  for await (const [name, handle] of folder) {
    if (handle.kind === 'file')
      files.push({ path: `${path}/${name}`, file: await handle.getFile() });
    else if (!name.startsWith('.')) files.push(...(await filesIn(handle, `${path}/${name}`)));
  }
  return files;
}
