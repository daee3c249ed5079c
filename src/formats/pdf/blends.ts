import type { jsPDF } from 'jspdf';
import type { Rect } from '../../grid/cell.ts';
import { plainNumbers } from '../output/plain-numbers.ts';
import { writeRaw } from './lettering.ts';

/** The part of jsPDF that its plug-ins use, which its types leave out. */
interface Internals {
  newObject(): number;
  putStream(stream: { data: string; objectId: number; additionalKeyValues: object[] }): void;
  /** Adds a line to the page, and returns all its lines. */
  out(line: string): string[];
}

/** jsPDF keeps the resources of all pages in this object. */
const SHARED_RESOURCES = '2 0 R';

/** Transparency groups that multiply the page under them, which jsPDF cannot make by itself. */
export class Blends {
  readonly #pdf: jsPDF;
  readonly #internals: Internals;
  readonly #groups: { readonly rect: Rect; readonly lines: string[] }[] = [];

  constructor(pdf: jsPDF) {
    this.#pdf = pdf;
    this.#internals = Reflect.get(pdf, '__private__');
    const { events } = pdf.internal;
    let objects: number[] = [];
    events.subscribe('putResources', () => {
      objects = this.#groups.map(({ rect, lines }) => this.#putGroup(rect, lines));
    });
    events.subscribe('putXobjectDict', () => {
      objects.forEach((object, index) => writeRaw(pdf, `/Blend${index} ${object} 0 R`));
    });
  }

  multiply(rect: Rect, draw: () => void): void {
    const page = this.#internals.out('');
    const start = page.length;
    draw();
    const lines = page.splice(start);
    writeRaw(this.#pdf, `/Blend${this.#groups.length} Do`);
    this.#groups.push({ rect, lines });
  }

  /** The drawing is one form, and a second sets the blend mode and shows it. */
  #putGroup(rect: Rect, lines: readonly string[]): number {
    const drawing = this.#putForm(rect, lines.join('\n'), {
      Group: '<</S /Transparency /I true /CS /DeviceRGB>>',
      Resources: SHARED_RESOURCES,
    });
    return this.#putForm(rect, '/Multiply gs /Drawing Do', {
      Resources: `<</ExtGState <</Multiply <</BM /Multiply>>>> /XObject <</Drawing ${drawing} 0 R>>>>`,
    });
  }

  #putForm({ x, y, width, height }: Rect, data: string, fields: Record<string, string>): number {
    const BBox = `[${plainNumbers([x, y, x + width, y + height])}]`;
    const entries = Object.entries({ Type: '/XObject', Subtype: '/Form', BBox, ...fields });
    const objectId = this.#internals.newObject();
    const additionalKeyValues = entries.map(([key, value]) => ({ key, value }));
    this.#internals.putStream({ data, objectId, additionalKeyValues });
    writeRaw(this.#pdf, 'endobj');
    return objectId;
  }
}
