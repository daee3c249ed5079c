import type { ChangeSet } from '../model/changes.ts';
import type { Game } from '../model/records.ts';
import { isQuotaError, type Connection, type Database } from './database.ts';
import { noteUse } from './library.ts';
import { loadLater } from './read.ts';
import { randomId, type Head } from './records.ts';
import { readRecord } from './transactions.ts';
import { writeNewGame, writeRevision } from './write.ts';

export type SaveStatus = 'saved' | 'saving' | 'full' | 'unavailable';

export interface AutosaveListener {
  onStatus(): void;
  /** A write has landed. */
  onSaved(): void;
  /** Another tab wrote first. Its game stays as it is, and this one goes on under a new id. */
  onConflict(): void;
}

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 8000;
/** Writing out a huge game holds up the page, so retries may take only this share of its time. */
const RETRY_SHARE = 0.02;

/** Keeps one game stored while it is edited, through full storage and other tabs' writes. */
export class Autosave {
  readonly #connection: Connection;
  readonly #listener: AutosaveListener;
  #id: string;
  #game: Game;
  #changeSet: ChangeSet<Game> | null = null;
  /** The last write that is known to have landed. Null until the game is in the library. */
  #stored: Head | null;
  /** The last write that was started. The next builds on it without waiting for it. */
  #sent: Head | null;
  /** Goes up when a write fails, since those that built on it are void too. */
  #attempt = 0;
  #problem: 'full' | 'unavailable' | null = null;
  #retryMs = FIRST_RETRY_MS;
  /** How long the last write took to prepare. */
  #costMs = 0;
  #retryTimer: ReturnType<typeof setTimeout> | undefined;
  #waiting = false;

  /** With no head, the game becomes a new one in the library at the first `save`. */
  constructor(connection: Connection, listener: AutosaveListener, game: Game, head: Head | null) {
    this.#connection = connection;
    this.#listener = listener;
    this.#id = head?.key[0] ?? randomId();
    this.#game = game;
    this.#stored = this.#sent = head;
  }

  get id(): string {
    return this.#id;
  }

  get game(): Game {
    return this.#game;
  }

  get status(): SaveStatus {
    const settled = this.#stored === this.#sent && this.#stored?.game === this.#game;
    return settled ? 'saved' : (this.#problem ?? 'saving');
  }

  save(game: Game, changeSet: ChangeSet<Game> | null = null): void {
    this.#game = game;
    this.#changeSet = changeSet;
    if (!this.#waiting) this.#write();
    this.#listener.onStatus();
  }

  /** After a failure, tries again now instead of when the timer says. */
  retry(): void {
    if (!this.#waiting) return;
    this.stop();
    this.#write();
  }

  /** Gives up retrying. */
  stop(): void {
    clearTimeout(this.#retryTimer);
    this.#waiting = false;
  }

  /** Takes in other tabs' writes, if this one has none of its own and `adopt` accepts the game. */
  async catchUp(adopt: (game: Game) => boolean): Promise<void> {
    const from = this.#stored;
    if (!from || this.status !== 'saved') return;
    const head = await loadLater(await this.#connection.open(), from);
    if (!head || head.stamp === from.stamp || this.status !== 'saved') return;
    if (this.#stored !== from) return this.catchUp(adopt);
    this.#moveTo(head);
    if (!adopt(head.game)) this.#moveTo(from);
  }

  #moveTo(head: Head): void {
    this.#stored = this.#sent = head;
    this.#game = head.game;
  }

  #write(): void {
    if (this.#sent?.game === this.#game) return;
    const attempt = this.#attempt;
    const database = this.#connection.current;
    const writing = database
      ? this.#writeTo(database, attempt)
      : this.#connection.openInTime().then(() => this.#write());
    writing.catch((error: unknown) => {
      if (attempt === this.#attempt) this.#fail(error);
    });
  }

  async #writeTo(database: Database, attempt: number): Promise<void> {
    const start = performance.now();
    const { head, landed } = this.#sent
      ? writeRevision(database, this.#sent, this.#game, this.#changeSet)
      : writeNewGame(database, this.#game, this.#id);
    this.#costMs = performance.now() - start;
    this.#sent = head;
    const succeeded = await landed;
    if (attempt !== this.#attempt) return;
    if (!succeeded) return this.#branchOff(database);
    // WebKit may report overlapping writes as complete in the opposite order.
    if (this.#stored && this.#stored.key[1] > head.key[1]) return;

    this.#stored = head;
    this.#problem = null;
    this.#retryMs = FIRST_RETRY_MS;
    // If this fails, the entry is only out of date until the game is next opened.
    const noting = noteUse(database, head).catch(() => null);
    this.#listener.onStatus();
    await noting;
    this.#listener.onSaved();
  }

  async #branchOff(database: Database): Promise<void> {
    // Where the library cannot be asked, the other game is taken to be there.
    const listing = readRecord(database, 'games', this.#id).catch(() => null);
    this.#attempt++;
    this.#id = randomId();
    this.#stored = this.#sent = null;
    this.#write();
    // If the other tab removed the game, this is the only one, and no copy.
    if ((await listing) !== undefined) this.#listener.onConflict();
  }

  #fail(error: unknown): void {
    const full = isQuotaError(error);
    this.#attempt++;
    this.#sent = this.#stored;
    if (!this.#stored) this.#id = randomId();
    this.#problem = full ? 'full' : 'unavailable';
    // A connection can go bad without saying so, and then only a new one helps.
    if (!full) this.#connection.close();
    this.#waiting = true;
    const pause = Math.max(this.#retryMs, this.#costMs / RETRY_SHARE);
    this.#retryTimer = setTimeout(() => this.retry(), pause);
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    this.#listener.onStatus();
  }
}
