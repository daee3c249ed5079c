import { Eye, EyeOff, ImagePlus, Trash2 } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { currentLevel } from '../../../editor/in-view.ts';
import { report } from '../../../editor/notices.ts';
import { MAX_LIGHT_RADIUS } from '../../../model/look-settings.ts';
import { lightness } from '../../../model/color.ts';
import { MAX_TOKEN_SIZE, type Token } from '../../../model/play.ts';
import { Button, IconButton } from '../../../ui/controls/Button.tsx';
import { Checkbox, SelectField } from '../../../ui/controls/Choices.tsx';
import { ColorField } from '../../../ui/controls/ColorField.tsx';
import { NumberField } from '../../../ui/controls/NumberField.tsx';
import { Section } from '../../../ui/controls/Section.tsx';
import { TextField } from '../../../ui/controls/TextField.tsx';
import { useEditor, useEditorState } from '../../../ui/editor-context.ts';
import { changeToken, chooseToken, removeToken, showCell } from '../actions.ts';
import { choosePortrait } from '../portrait.ts';
import { initialOf, type TokenKind } from '../settings.ts';
import { usePlay } from './use-play.ts';

const MAX_LETTERS = 3;
const SIZES = Array.from({ length: MAX_TOKEN_SIZE }, (_, at) => ({
  value: at + 1,
  title: at === 0 ? '1 cell' : `${at + 1} cells across`,
}));

export function TokenList() {
  const { here, tokenId } = usePlay();
  if (here.tokens.length === 0) return null;
  const tokens = here.tokens.toSorted((a, b) => Number(b.party) - Number(a.party));
  return (
    <Section title="Tokens">
      <ul className="token-list" aria-label="Tokens">
        {tokens.map((token) => (
          <TokenRow key={token.id} token={token} isChosen={token.id === tokenId} />
        ))}
      </ul>
    </Section>
  );
}

function TokenRow({ token, isChosen }: { readonly token: Token; readonly isChosen: boolean }) {
  const editor = useEditor();
  const element = useRef<HTMLLIElement>(null);
  const { name, letter, color, portrait, hidden } = token;
  // Only a token that is being prepared: while others are dragged, the room's key stays in view.
  useEffect(() => {
    if (isChosen && hidden) element.current?.scrollIntoView({ block: 'nearest' });
  }, [isChosen, hidden]);

  function toggle(): void {
    chooseToken(editor, isChosen ? null : token.id);
    if (!isChosen) showCell(editor, token);
  }
  const ink = lightness(color) > 0.62 ? '#1f1d1a' : '#ffffff';
  return (
    <li ref={element} className={isChosen ? 'stack chosen' : 'stack'}>
      <div className="row">
        <button type="button" className="row token-name" aria-expanded={isChosen} onClick={toggle}>
          <span className="token-face" style={{ background: color, color: ink }} aria-hidden>
            {portrait ? <img src={`data:image/png;base64,${portrait}`} alt="" /> : letter}
          </span>
          <span className={hidden ? 'muted' : ''}>{name || 'Token'}</span>
        </button>
        <IconButton
          icon={hidden ? EyeOff : Eye}
          label={`${hidden ? 'Show' : 'Hide'} ${name || 'the token'}`}
          onClick={() => changeToken(editor, token, { hidden: !hidden })}
        />
      </div>
      {isChosen && <TokenFields token={token} />}
    </li>
  );
}

function TokenFields({ token }: { readonly token: Token }) {
  const editor = useEditor();
  const { distance, distanceUnit } = useEditorState(currentLevel);
  const set = (fields: Partial<TokenKind>) => changeToken(editor, token, fields);
  const followsName = token.letter === initialOf(token.name) || /^\d+$/.test(token.letter);
  const pickPortrait = () =>
    choosePortrait().then(
      (portrait) => portrait && set({ portrait }),
      (error) => report(editor, error),
    );
  return (
    <>
      <TextField
        label="Name"
        value={token.name}
        onChange={(name) => set({ name, letter: followsName ? initialOf(name) : token.letter })}
      />
      <TextField
        label="Letter"
        value={token.letter}
        onChange={(typed) => set({ letter: Array.from(typed).slice(0, MAX_LETTERS).join('') })}
      />
      <ColorField
        label="Colour"
        value={token.color}
        onChange={(color) => color && set({ color })}
      />
      <SelectField
        label="Size"
        value={token.size}
        choices={SIZES}
        onChange={(size) => set({ size })}
      />
      {token.party && (
        <NumberField
          label="Light"
          unit={distanceUnit}
          fractional
          min={0}
          max={MAX_LIGHT_RADIUS * distance}
          value={token.light * distance}
          onChange={(reach) => set({ light: Math.min(MAX_LIGHT_RADIUS, reach / distance) })}
        />
      )}
      <Checkbox
        label="One of the party"
        checked={token.party}
        onChange={(party) => set({ party })}
      />
      <div className="row">
        {token.portrait ? (
          <Button onClick={() => set({ portrait: '' })}>Use the letter</Button>
        ) : (
          <Button icon={ImagePlus} onClick={() => void pickPortrait()}>
            Picture…
          </Button>
        )}
        <Button kind="quiet" icon={Trash2} onClick={() => removeToken(editor, token)}>
          Remove
        </Button>
      </div>
    </>
  );
}
