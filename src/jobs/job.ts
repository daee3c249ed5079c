export interface Progress {
  /** From 0 to 1. */
  readonly fraction: number;
  readonly label: string;
}

/** How a job tells the page of its work so far. */
export interface Reporter<Partial = never> {
  /** May be called often: only a few calls a second reach the page. */
  readonly progress: (fraction: number, label?: string) => void;
  /** A result worth showing, or keeping after Cancel, such as the best layout so far. */
  readonly partial: (result: Partial) => void;
}

/** Long work. Its input and results are copied between threads, so they are plain data. */
export type Job<Input, Output, Partial = never> = (
  input: Input,
  report: Reporter<Partial>,
) => Output | Promise<Output>;

export type JobMessage<Output = unknown, Partial = unknown> =
  | { readonly kind: 'progress'; readonly progress: Progress }
  | { readonly kind: 'partial'; readonly result: Partial }
  | { readonly kind: 'done'; readonly result: Output }
  | { readonly kind: 'refused' | 'failed'; readonly message: string };
