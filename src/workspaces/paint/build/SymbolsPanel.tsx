import { useState } from 'react';
import { useStore } from 'zustand';
import { ICON_SIZE, type Icon } from '../../../draw/symbols/icon.ts';
import { SYMBOL_GROUPS } from '../../../draw/symbols/symbols.ts';
import type { Editor } from '../../../editor/editor.ts';
import { setTool } from '../../../editor/tools/gestures.ts';
import { capitalised } from '../../../model/words.ts';
import { Section } from '../../../ui/controls/Section.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { buildSettings } from './settings.ts';
import { symbolTool } from './symbols.ts';
import './symbols.css';

const titleOf = (name: string) => capitalised(name.replaceAll('-', ' '));

function choose(editor: Editor, symbol: string): void {
  buildSettings(editor).setState({ symbol });
  setTool(editor, symbolTool);
}

export function SymbolsPanel() {
  const editor = useEditor();
  const [search, setSearch] = useState('');
  const chosen = useStore(buildSettings(editor), (settings) => settings.symbol);
  const inHand = useStore(editor.tools, (state) => state.tool === symbolTool);
  const wanted = search.trim().toLowerCase();
  const groups = Object.entries(SYMBOL_GROUPS)
    .map(([group, icons]) => ({
      group,
      icons: Object.entries(icons).filter(([name]) =>
        `${titleOf(name)} ${group}`.toLowerCase().includes(wanted),
      ),
    }))
    .filter(({ icons }) => icons.length > 0);

  return (
    <>
      <div className="symbol-search stack">
        <input
          type="search"
          aria-label="Search symbols"
          placeholder="Search symbols"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
        {groups.length === 0 && <p className="muted">No symbol has that name.</p>}
      </div>
      {groups.map(({ group, icons }) => (
        <Section key={group} title={group}>
          <div className="choice-grid">
            {icons.map(([name, icon]) => (
              <button
                key={name}
                type="button"
                title={titleOf(name)}
                aria-label={titleOf(name)}
                aria-pressed={inHand && name === chosen}
                onClick={() => choose(editor, name)}
              >
                <SymbolPicture icon={icon} />
              </button>
            ))}
          </div>
        </Section>
      ))}
    </>
  );
}

function SymbolPicture({ icon }: { readonly icon: Icon }) {
  return (
    <svg className="symbol-picture" viewBox={`0 0 ${ICON_SIZE} ${ICON_SIZE}`} aria-hidden>
      <path d={icon.body} fill="var(--surface)" />
      <path d={icon.lines} fill="none" />
      <path d={icon.solid} fill="currentColor" stroke="none" />
    </svg>
  );
}
