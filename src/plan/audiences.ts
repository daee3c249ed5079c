export const VIEWS = ['master', 'battle', 'handout'] as const;
export type View = (typeof VIEWS)[number];

/** From the most revealing to the least. What play has explored is a view of exports alone. */
export const EXPORT_VIEWS = [...VIEWS, 'explored'] as const;
export type ExportView = (typeof EXPORT_VIEWS)[number];

export const VIEW_NAMES: Record<ExportView, string> = {
  master: 'Game master',
  battle: 'Battle map',
  handout: 'Players’ handout',
  explored: 'Explored so far',
};
