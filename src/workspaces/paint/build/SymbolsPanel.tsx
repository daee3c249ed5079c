import { useState } from 'react';
import { useStore } from 'zustand';
import { lookOf } from '../../../draw/looks/looks.ts';
import { findSymbols, symbolTitle } from '../../../draw/symbols/symbols.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { setTool } from '../../../editor/tools/gestures.ts';
import { Section } from '../../../ui/controls/Section.tsx';
import { useEditor, useEditorState } from '../../../ui/editor-context.ts';
import { scatterTool } from './scatter.ts';
import { buildSettings } from './settings.ts';
import { SymbolPicture } from './SymbolPicture.tsx';
import { symbolTool } from './symbols.ts';
import './symbols.css';

function choose(editor: Editor, symbol: string): void {
  buildSettings(editor).setState({ symbol });
  if (editor.tools.getState().tool !== scatterTool) setTool(editor, symbolTool);
}

export function SymbolsPanel() {
  const editor = useEditor();
  const [search, setSearch] = useState('');
  const chosen = useStore(buildSettings(editor), (settings) => settings.symbol);
  const inHand = useStore(editor.tools, (state) => [symbolTool, scatterTool].includes(state.tool));
  const look = lookOf(useEditorState(currentLevel));
  const groups = findSymbols(search);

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
      {groups.map(({ group, names }) => (
        <Section key={group} title={group}>
          <div className="symbol-grid">
            {names.map((name) => (
              <button
                key={name}
                type="button"
                aria-pressed={inHand && name === chosen}
                onClick={() => choose(editor, name)}
              >
                <SymbolPicture name={name} look={look} />
                {symbolTitle(name)}
              </button>
            ))}
          </div>
        </Section>
      ))}
    </>
  );
}
