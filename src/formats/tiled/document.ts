import type { Point } from '../../grid/cell.ts';
import type { Property } from '../../model/values.ts';

// What is written to a Tiled map, under the names of its JSON. Undefined values are left out.

export type Scalars = Readonly<Record<string, string | number | boolean | undefined>>;

export interface Image {
  readonly image: string;
  readonly imagewidth: number;
  readonly imageheight: number;
  readonly transparentcolor?: string;
}

/** Any part of a map: its plain values, and whichever of the nested parts it has. */
export interface Part {
  readonly values: Scalars;
  readonly properties?: readonly Property[];
  readonly image?: Image;
  readonly tileoffset?: Point;
  readonly animation?: readonly { readonly tileid: number; readonly duration: number }[];
  readonly objectgroup?: Part;
  readonly transformations?: Scalars;
  readonly wangsets?: readonly Part[];
  readonly colors?: readonly Part[];
  readonly wangtiles?: readonly { readonly tileid: number; readonly wangid: readonly number[] }[];
  readonly tiles?: readonly Part[];
  readonly tilesets?: readonly Part[];
  readonly layers?: readonly Layer[];
  readonly objects?: readonly Part[];
  readonly shape?: 'point' | 'ellipse' | 'capsule';
  readonly polygon?: readonly Point[];
  readonly polyline?: readonly Point[];
  readonly text?: Scalars & { readonly text: string };
  readonly gids?: Uint32Array;
}

export interface Layer extends Part {
  readonly type: 'tilelayer' | 'objectgroup' | 'imagelayer';
}
