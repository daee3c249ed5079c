import type { BitmapHost } from '../draw/surfaces/bitmaps.ts';
import type { ExportView } from '../plan/audiences.ts';
import type { Box } from '../grid/cell.ts';
import type { Game } from '../model/records.ts';
import type { Source } from './input/source.ts';

export interface NamedFile {
  /** With `/` between folders. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

export interface OutputFile extends NamedFile {
  /** For a file that the map was read from: its checksum then, if it was there, and whether it differs now. */
  readonly original?: { readonly checksum: number | null; readonly isEdited: boolean };
}

export interface Imported {
  readonly game: Game;
  /** One sentence for each kind of thing that the file holds and the game does not. */
  readonly skipped: readonly string[];
  /** Files that this one names and that were not found. The game opens without them. */
  readonly missing?: readonly string[];
}

/**
 * Throws a `Refusal` that names the cause. The caller adds the file's name and checks the game.
 * With null, it leaves the file to the next format that recognises it.
 */
export type Reader = (source: Source) => Imported | Promise<Imported | null>;

export interface ExportOptions {
  /** The output's name, without folder or extension. Files that go with it are named after it. */
  readonly stem: string;
  /** The numbers of the Levels to write, in order. */
  readonly levels: readonly number[];
  /** The part of a single Level to write. */
  readonly area: Box | null;
  readonly view: ExportView;
  /** Pixels across one cell. With none, each format chooses what suits the Level. */
  readonly cell: number | null;
  /** The resolution that a picture states, so that it prints at the intended size. */
  readonly dpi: number | null;
  readonly grid: boolean;
  readonly transparent: boolean;
  /** Whole cells around a picture. */
  readonly margin: number;
  readonly paper: 'a4' | 'letter';
  /**
   * `key`: the map, which a PDF follows with the room key. `inch`: one inch per cell, over many
   * pages. `page`: the map with its notes and its plot on one sheet. `poster`: a farm with its
   * title, the names of its plots and a legend.
   */
  readonly layout: 'key' | 'inch' | 'page' | 'poster';
  /** Whether a tabletop scene starts dark. */
  readonly dark: boolean;
  /** Whether a tabletop's picture is a file of its own, which leaves the scene small enough to paste. */
  readonly pictureApart: boolean;
  /** Whether a map from Tiled is written as the files that it was read from, but for its edits. */
  readonly faithful: boolean;
}

export interface Written {
  /** The main file first. */
  readonly files: readonly OutputFile[];
  /** What only the writer can tell has been left out. */
  readonly lost?: readonly string[];
  /** How much paper it takes, in words. */
  readonly pages?: string;
  /** What the user has to do by hand in the program that the files are for. */
  readonly advice?: string;
}

export interface Exported extends Written {
  /** One sentence for each kind of thing that the game holds and the files do not. */
  readonly lost: readonly string[];
  /** Whether a players' view still shows floor that lies behind secret doors. */
  readonly givesAwayFloor: boolean;
}

/** A canvas, from the browser or from Node. */
export interface Graphics extends BitmapHost {
  encode(context: CanvasRenderingContext2D, type: 'png' | 'jpeg'): Promise<Uint8Array>;
}

/** What a writer asks of the program that runs it. */
export interface Host {
  /** Called only by formats that draw, so that the others work without a canvas. */
  graphics(): Promise<Graphics>;
  progress?(fraction: number, label: string): void;
}

/**
 * `game` is already as the chosen view shows it. `known` is for what only the game master will see
 * of the export: it has the secrets of a battle map, and none of a handout.
 */
export type Writer = (
  game: Game,
  options: ExportOptions,
  host: Host,
  known: Game,
) => Written | Promise<Written>;

/** A row of the table of formats that are read. The code behind it is loaded when it is first needed. */
export interface Format {
  readonly id: string;
  readonly name: string;
  readonly reading: {
    /** Judges by content alone, and cheaply. */
    recognises(source: Source): boolean;
    /** Loose enough to take a stray text file, so it yields to any other map in the same folder. */
    readonly loose?: boolean;
    load(): Promise<Reader>;
  };
}
