// JSON in which long lists of records are turned into columns, so that a field's name, and a value
// that all the records share, is written once. It knows nothing of the schema and loses nothing,
// so the journal of any format replays exactly.

type Fields = Record<string, unknown>;

/** A run of values, in one of five forms. */
type Column =
  | readonly unknown[]
  /** Each is the one of `choices` that `picks` names. */
  | { readonly choices: readonly unknown[]; readonly picks: readonly number[] }
  /** Records with the same fields. Each is `shared`, with the next value of every column. */
  | { readonly count: number; readonly shared: Fields; readonly fields: [string, Column][] }
  /** Lists of these lengths, laid end to end. */
  | { readonly lengths: readonly number[]; readonly elements: Column }
  /** Each is the next value of the group that `from` names. */
  | { readonly groups: readonly Column[]; readonly from: readonly number[] };

/** Fewer values stay as they are, so a small game or a stroke is ordinary JSON. */
const FEWEST_PACKED = 16;
/** Bounds the search for a record's group. Records of still other shapes stay as they are. */
const MAX_SHAPES = 32;

export function pack(data: unknown): string {
  return JSON.stringify(columnOf([data]));
}

/** The data that was packed. Throws if the text is damaged. */
export function unpack(text: string): unknown {
  return valuesOf(JSON.parse(text))[0];
}

function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isPlain(column: Column): column is readonly unknown[] {
  return Array.isArray(column);
}

/** Gathers records that have the same fields in the same order. Undefined ones are absent in JSON. */
class Shape {
  readonly #names: string[];
  readonly #firsts: unknown[];
  /** A field has none for as long as it has its first value in every record. */
  readonly #columns: (unknown[] | null)[];
  readonly #records: Fields[] = [];

  constructor(first: Fields) {
    this.#names = Object.keys(first).filter((name) => first[name] !== undefined);
    this.#firsts = this.#names.map((name) => first[name]);
    this.#columns = this.#names.map(() => null);
  }

  fits(record: Fields): boolean {
    let at = 0;
    for (const name in record) {
      if (record[name] !== undefined && name !== this.#names[at++]) return false;
    }
    return at === this.#names.length;
  }

  add(record: Fields): void {
    let at = -1;
    for (const name in record) {
      const value = record[name];
      if (value === undefined) continue;
      const column = this.#columns[++at];
      const first = this.#firsts[at];
      if (column) column.push(value);
      else if (value !== first && !(isEmptyList(value) && isEmptyList(first))) {
        this.#columns[at] = [...this.#records.map(() => first), value];
      }
    }
    this.#records.push(record);
  }

  toColumn(): Column {
    const count = this.#records.length;
    const isFew = count < FEWEST_PACKED;
    const fields = this.#names.flatMap((name, at): [string, Column][] => {
      // Among few records every field is looked into, since it may hold a long list.
      const values = this.#columns[at] ?? (isFew && this.#records.map(() => this.#firsts[at]));
      return values ? [[name, columnOf(values)]] : [];
    });
    if (isFew && fields.every(([, column]) => isPlain(column))) return this.#records;
    const shared = Object.fromEntries(
      this.#names.map((name, at) => [name, isFew || this.#columns[at] ? null : this.#firsts[at]]),
    );
    return { count, shared, fields };
  }
}

function isListOfRecords(value: unknown): value is unknown[] {
  return Array.isArray(value) && isRecord(value.find((element) => element !== null));
}

function columnOf(values: readonly unknown[]): Column {
  if (!values.some((value) => isRecord(value) || isListOfRecords(value)))
    return plainColumn(values);
  const others: unknown[] = [];
  const lists: unknown[][] = [];
  const shapes: Shape[] = [];
  const from = values.map((value) => {
    if (isListOfRecords(value)) {
      lists.push(value);
      return 1;
    }
    const place = isRecord(value) ? gather(shapes, value) : -1;
    if (place >= 0) return place + 2;
    others.push(value);
    return 0;
  });
  const groups = [plainColumn(others), listColumn(lists), ...shapes.map((it) => it.toColumn())];
  if (groups.every(isPlain)) return values;
  return from.every((at) => at === from[0]) ? groups[from[0]!]! : { groups, from };
}

/** Adds a record to its shape, and returns that shape's place, or -1 if there are too many. */
function gather(shapes: Shape[], record: Fields): number {
  let place = shapes.findIndex((shape) => shape.fits(record));
  if (place < 0 && shapes.length < MAX_SHAPES) place = shapes.push(new Shape(record)) - 1;
  shapes[place]?.add(record);
  return place;
}

function plainColumn(values: readonly unknown[]): Column {
  if (values.length < FEWEST_PACKED || typeof values[0] !== 'string') return values;
  const places = new Map<unknown, number>();
  const picks = values.map((value) => places.get(value) ?? places.set(value, places.size).size - 1);
  return { choices: [...places.keys()], picks };
}

function listColumn(lists: readonly unknown[][]): Column {
  const all: unknown[] = [];
  for (const list of lists) for (const element of list) all.push(element);
  const elements = columnOf(all);
  return isPlain(elements) ? lists : { lengths: lists.map((list) => list.length), elements };
}

function isEmptyList(value: unknown): boolean {
  return Array.isArray(value) && value.length === 0;
}

function valuesOf(column: Column): readonly unknown[] {
  if (isPlain(column)) return column;
  if ('picks' in column) return column.picks.map((at) => column.choices[at]);
  if ('from' in column) {
    const groups = column.groups.map((group) => valuesOf(group).values());
    return column.from.map((at) => groups[at]!.next().value);
  }
  if ('lengths' in column) {
    const elements = valuesOf(column.elements);
    let end = 0;
    return column.lengths.map((length) => elements.slice(end, (end += length)));
  }
  const records = Array.from({ length: column.count }, () => ({ ...column.shared }));
  for (const [name, field] of column.fields)
    valuesOf(field).forEach((value, at) => (records[at]![name] = value));
  return records;
}
