import { basename, normalize } from 'pathe';
import type { NamedFile } from '../format.ts';
import { extensionOf, resolvePath, stemOf } from '../paths.ts';
import { isJsonObject, parseJson, type JsonObject } from './json.ts';
import { decodeText, withoutFence } from './text.ts';

/** The files that were opened together. */
export interface Folder {
  readonly files: readonly NamedFile[];
  /** Looks for one more on the disk, where there is one. */
  readonly load?: (path: string) => Promise<NamedFile | null>;
  /** Whether the Tiled map of a Stardew Valley farm mod is read as a farm, and not as its tiles. */
  readonly farmMods?: boolean;
}

const XML_ROOT =
  /^\s*(?:(?:<\?[^>]*>|<!--(?:(?!-->)[^])*-->|<![A-Z][^>[]*(?:\[[^\]]*\]\s*)?>)\s*)*<([\w:.-]+)/;

/** With comments too: they make damaged JSON, and not some other kind of file. */
const JSON_START = /^\s*(?:\/[/*].*\s+)?\{\s*(?:["}]|\/[/*]|$)/;

/** One file on its way in. Its text and its JSON are worked out once, when first asked for. */
export class Source implements NamedFile {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly #folder: Folder;
  readonly #used: Set<string>;
  #text: string | undefined;
  #json: JsonObject | null | undefined;

  /** `used` collects the paths of the files that were asked for as part of another's map. */
  constructor(file: NamedFile, folder: Folder = { files: [file] }, used = new Set<string>()) {
    this.#used = used;
    this.path = file.path;
    this.bytes = file.bytes;
    this.#folder = folder;
  }

  /** The file's name without its extension, as a name for what is in it. */
  get stem(): string {
    return stemOf(this.path);
  }

  get farmMods(): boolean {
    return this.#folder.farmMods ?? false;
  }

  get text(): string {
    return (this.#text ??= withoutFence(decodeText(this.bytes)));
  }

  /** The beginning of the text, which is enough to tell formats apart. */
  get head(): string {
    return this.text.slice(0, 4096);
  }

  /** The name of the outermost element, if this is XML. */
  get xmlRoot(): string | null {
    return XML_ROOT.exec(this.head)?.[1] ?? null;
  }

  /** The content, if it begins as a JSON object does. Damaged JSON is refused. */
  get json(): JsonObject | null {
    if (this.#json === undefined) {
      const data = JSON_START.test(this.head) ? parseJson(this.path, this.text) : null;
      this.#json = isJsonObject(data) ? data : null;
    }
    return this.#json;
  }

  /** The files of one kind that were opened together with this one. */
  companions(extension: string): Source[] {
    const { files } = this.#folder;
    return files.filter(({ path }) => extensionOf(path) === extension).map((it) => this.#use(it));
  }

  /** Finds a file in the same folder as this one, in upper or lower case. */
  async neighbour(name: string): Promise<Source | null> {
    const path = resolvePath(this.path, name);
    const found = this.#listed(path) ?? (await this.#folder.load?.(path));
    return found ? this.#use(found) : null;
  }

  /**
   * Finds a file that this one names. A picker gives names without their folders, and other
   * systems ignore case, so the closest match will do. A URL is never followed.
   */
  async sibling(written: string): Promise<Source | null> {
    const { files, load } = this.#folder;
    const path = resolvePath(this.path, written);
    const name = plain(basename(path));
    const found =
      this.#listed(path) ??
      (await load?.(path)) ??
      files.find((file) => plain(basename(file.path)) === name) ??
      (await load?.(resolvePath(this.path, basename(path))));
    return found ? this.#use(found) : null;
  }

  #use(file: NamedFile): Source {
    this.#used.add(file.path);
    return new Source(file, this.#folder, this.#used);
  }

  #listed(path: string): NamedFile | undefined {
    const { files } = this.#folder;
    return (
      files.find((file) => file.path === path) ??
      files.find((file) => plain(file.path) === plain(path))
    );
  }
}

function plain(path: string): string {
  return normalize(path).normalize('NFC').toLowerCase();
}
