import { useState } from 'react';
import { ICON_SIZE, type Icon } from '../../draw/symbols/icon.ts';
import { SYMBOL_GROUPS } from '../../draw/symbols/symbols.ts';
import { symbolTool } from '../../editor/build/symbols.ts';
import { useBuild } from '../../editor/build/settings.ts';
import { setTool, useTool } from '../../editor/gestures.ts';
import { capitalised } from '../../model/words.ts';
import { Section } from '../controls/Section.tsx';
import './symbols.css';

const titleOf = (name: string) => capitalised(name.replaceAll('-', ' '));

function choose(symbol: string): void {
  useBuild.setState({ symbol });
  setTool(symbolTool);
}

export function SymbolsPanel() {
  const [search, setSearch] = useState('');
  const chosen = useBuild((settings) => settings.symbol);
  const inHand = useTool((state) => state.tool === symbolTool);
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
                onClick={() => choose(name)}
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
