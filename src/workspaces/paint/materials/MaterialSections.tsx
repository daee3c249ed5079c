import { useStore } from 'zustand';
import { paintMaterialSample } from '../../../draw/materials/sample.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { MATERIALS, type MaterialName } from '../../../model/materials.ts';
import { Section } from '../../../ui/controls/Section.tsx';
import { useEditor, useEditorState } from '../../../ui/editor-context.ts';
import { paintSettings } from '../settings.ts';
import { Sample } from './Sample.tsx';

// In the order in which people look for them, which is not the order in which they are drawn.
const GROUNDS: readonly MaterialName[] = [
  'grass',
  'dirt',
  'road',
  'sand',
  'snow',
  'bare-rock',
  'rubble',
  'chasm',
  'shallow-water',
  'deep-water',
  'lava',
  'cobbles',
  'flagstones',
  'planks',
  'carpet',
  'raised-floor',
];
const TERRAINS: readonly MaterialName[] = [
  'plains',
  'forest',
  'hills',
  'mountains',
  'swamp',
  'desert',
  'sea',
];

interface Props {
  readonly onChoose: (material: MaterialName) => void;
}

/** Hexes are mostly for travel and squares for battles, so each grid has its own kind on top. */
export function MaterialSections({ onChoose }: Props) {
  const isHex = useEditorState((editor) => currentLevel(editor).grid.kind === 'hex');
  const chosen = useStore(paintSettings(useEditor()), ({ paintMode, paint, stamp }) =>
    paintMode === 'paint' && !stamp ? paint.material : null,
  );
  const section = (title: string, names: readonly MaterialName[], folded: boolean) => (
    <Section key={`${title} ${folded}`} title={title} folded={folded}>
      <div className="samples">
        {names.map((name) => (
          <button
            key={name}
            type="button"
            aria-label={`${MATERIALS[name].title} ${MATERIALS[name].isTerrain ? 'terrain' : 'material'}`}
            aria-pressed={name === chosen}
            onClick={() => onChoose(name)}
          >
            <Sample
              name={name}
              span={MATERIALS[name].isTerrain ? 1.1 : 1.5}
              paint={paintMaterialSample}
            />
            {MATERIALS[name].title}
          </button>
        ))}
      </div>
    </Section>
  );
  const sections = [section('Materials', GROUNDS, isHex), section('Terrain', TERRAINS, !isHex)];
  return isHex ? sections.toReversed() : sections;
}
