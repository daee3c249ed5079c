import type { Editor } from '../../../editor/editor.ts';
import { perEditor, watch } from '../../../editor/per-editor.ts';
import {
  DANGER,
  regionOverlay,
  setOverlay,
  type Overlay,
} from '../../../editor/viewport/overlays.ts';
import { regionFromCells } from '../../../grid/region.ts';
import type { TerrainBrush } from '../../../model/terrain/brush.ts';
import { usesSlot } from '../../../model/terrain/labels.ts';
import type { Gap } from '../../../model/terrain/settle.ts';
import type { TerrainSet } from '../../../model/tileset.ts';
import { counted } from '../../../model/words.ts';

const OVERLAY = 'terrain-gaps';
const SLOT_NAMES = [
  'top',
  'top right',
  'right',
  'bottom right',
  'bottom',
  'bottom left',
  'left',
  'top left',
];

const listed = (words: readonly string[]) => new Intl.ListFormat('en').format(words);

export function terrainName({ terrains }: TerrainSet, label: number): string {
  return label === 0 ? 'empty cells' : terrains[label - 1]?.name || `Terrain ${label}`;
}

/** Says which tile the set would need. */
export function explainGaps({ tiles, terrain, steps }: TerrainBrush, gaps: readonly Gap[]): string {
  const { set, kind, grid } = tiles;
  // On hexes the first slot is at the top right.
  const nameOf = (slot: number) => SLOT_NAMES[(slot + Number(grid.kind === 'hex')) & 7]!;
  const name = (label: number) => terrainName(set, label);
  const used = gaps[0]!.wanted.flatMap((label, slot) =>
    usesSlot(kind, slot) ? { label, slot } : [],
  );
  const stranger = used.find(({ label }) => steps[label] === Infinity);
  const places = (label: number) =>
    listed(used.filter((it) => it.label === label).map(({ slot }) => nameOf(slot)));
  const met = [...new Set(used.map(({ label }) => label))];
  const parts = met
    .filter((label) => label > 0)
    .map((label) => `${name(label)} at its ${places(label)}`);
  const lacking =
    met.length > 2 ? `${listed(met.map(name))} together` : `just ${parts.join(', and ')}`;
  const cause = stranger
    ? `No tiles lead from ${name(terrain)} to ${name(stranger.label)}`
    : `No tile has ${lacking}`;
  const marked = counted(gaps.length, 'marked cell');
  return `${cause}, so the ${marked} did not change. Label such a tile under Edit tileset.`;
}

export function gapsOverlay(gaps: readonly Gap[]): Overlay {
  return regionOverlay(regionFromCells(gaps.map(({ cell }) => cell)), DANGER);
}

/** The marks last through their own stroke's commit, and go with the next change or an Escape. */
const marksOf = perEditor((editor) => {
  const marks: { shownFor: unknown } = { shownFor: null };
  const shown = () => [editor.document.getState().game, editor.viewport.getState().levelId];
  const level = () => [editor.viewport.getState().levelId];
  const clear = () =>
    editor.viewport.overlays.getState()[OVERLAY] && setOverlay(editor, OVERLAY, null);
  watch(editor, shown, () => editor.document.getState().game !== marks.shownFor && clear());
  watch(editor, level, clear);
  return marks;
});

/** Marks cells for as long as the game on screen stays as it is now. */
export function markGaps(editor: Editor, gaps: readonly Gap[]): void {
  marksOf(editor).shownFor = editor.document.getState().game;
  if (gaps.length > 0 || editor.viewport.overlays.getState()[OVERLAY]) {
    setOverlay(editor, OVERLAY, gaps.length > 0 ? gapsOverlay(gaps) : null);
  }
}
