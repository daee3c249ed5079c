import {
  ChevronRight,
  Eye,
  EyeOff,
  Layers,
  Lock,
  LockOpen,
  Map as MapIcon,
  Palette,
  Route,
  Shapes,
  Square,
  type LucideIcon,
} from 'lucide-react';
import { memo, type KeyboardEvent, type MouseEvent } from 'react';
import { lookOf } from '../../../draw/looks/looks.ts';
import { fillColor } from '../../../draw/paints.ts';
import { change } from '../../../editor/changes.ts';
import { hideTilex, rename } from '../../../editor/structure.ts';
import { paintsOf } from '../../../model/edits/paint.ts';
import { updateRoom } from '../../../model/edits/rooms.ts';
import { levelLabel, roomLabel, tilexLabel } from '../../../model/labels.ts';
import { getLevel, getRoom, getTilex } from '../../../model/lookup.ts';
import type { Game, Room, Tilex } from '../../../model/records.ts';
import { counted } from '../../../model/words.ts';
import { useEditor } from '../../editor-context.ts';
import type { OutlineRow } from './rows.ts';

/** Every edit renders the rows in sight, and React skips an element that is the same as before. */
const ICONS = {
  level: <MapIcon aria-hidden />,
  paints: <Palette aria-hidden />,
  room: <Square aria-hidden />,
  hallway: <Route aria-hidden />,
  area: <Layers aria-hidden />,
  item: <Shapes aria-hidden />,
  twisty: <ChevronRight />,
};

export function rowLabel(game: Game, { type, id }: OutlineRow): string {
  if (type === 'level') return levelLabel(getLevel(game, id));
  if (type === 'room') return roomLabel(getRoom(game, id));
  if (type === 'tilex') return tilexLabel(game, getTilex(game, id));
  return counted(paintsOf(game, getRoom(game, id)).length, 'paint');
}

interface Props {
  readonly game: Game;
  readonly row: OutlineRow;
  readonly active: boolean;
  readonly renaming: boolean;
  readonly onToggle: () => void;
  readonly onRenamed: () => void;
}

/** What one line of the tree shows. The tree itself handles choosing, keys and dragging. */
export function TreeRow({ game, row, active, renaming, onToggle, onRenamed }: Props) {
  const room = row.type === 'room' ? getRoom(game, row.id) : null;
  const tilex = row.type === 'tilex' ? getTilex(game, row.id) : null;
  const label = rowLabel(game, row);
  return (
    <>
      <span className="twisty" aria-hidden onClick={only(onToggle)}>
        {row.open !== undefined && ICONS.twisty}
      </span>
      <RowIcon game={game} row={row} />
      {renaming ? (
        <NameInput row={row} name={label} onDone={onRenamed} />
      ) : (
        <span className={(room ?? tilex)?.hidden ? 'tree-name muted' : 'tree-name'}>
          {label}
          {room?.key?.purpose && <span className="muted"> {room.key.purpose}</span>}
        </span>
      )}
      {active && <span className="badge">active</span>}
      {room && <RoomSwitches id={room.id} hidden={room.hidden} locked={room.locked} />}
      {tilex && <TilexSwitch tilex={tilex} />}
    </>
  );
}

/** Handles a click without choosing the row too. */
const only = (act: () => void) => (event: MouseEvent) => {
  event.stopPropagation();
  act();
};

function RowIcon({ game, row: { type, id } }: Pick<Props, 'game' | 'row'>) {
  if (type !== 'tilex') return ICONS[type === 'room' ? getRoom(game, id).kind : type];
  const tilex = getTilex(game, id);
  const color = tilex.item ? null : fillColor(game, lookOf(getLevel(game, tilex.level)), tilex);
  return color ? <span className="tree-swatch" style={{ background: color }} /> : ICONS.item;
}

function NameInput({
  row: { type, id },
  name,
  onDone,
}: {
  readonly row: OutlineRow;
  readonly name: string;
  readonly onDone: () => void;
}) {
  const editor = useEditor();
  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    event.stopPropagation();
    if (event.key === 'Escape') event.currentTarget.value = name;
    if (event.key === 'Escape' || event.key === 'Enter') {
      event.currentTarget.closest<HTMLElement>('[role="tree"]')?.focus();
    }
  }
  function finish(typed: string): void {
    if (type !== 'paints' && typed !== name) rename(editor, { type, id }, typed);
    onDone();
  }
  return (
    <input
      type="text"
      aria-label="New name"
      defaultValue={name}
      // oxlint-disable-next-line jsx-a11y/no-autofocus -- it appears because the user asked to type
      autoFocus
      onFocus={(event) => event.target.select()}
      onKeyDown={onKeyDown}
      onBlur={(event) => finish(event.target.value)}
      onClick={(event) => event.stopPropagation()}
    />
  );
}

interface SwitchProps {
  readonly on: boolean;
  /** For off, then for on. */
  readonly icons: readonly [LucideIcon, LucideIcon];
  readonly verbs: readonly [string, string];
  readonly onChange: (verb: string) => void;
}

/** For the pointer. The keyboard has the same switches in the inspector. */
function Switch({ on, icons, verbs, onChange }: SwitchProps) {
  const Icon = icons[on ? 1 : 0];
  const verb = verbs[on ? 1 : 0];
  return (
    <button
      type="button"
      tabIndex={-1}
      className={on ? 'tree-switch on' : 'tree-switch'}
      aria-label={verb}
      title={verb}
      onClick={only(() => onChange(verb))}
    >
      <Icon aria-hidden />
    </button>
  );
}

const HIDING = { icons: [Eye, EyeOff], verbs: ['Hide', 'Show'] } as const;
const LOCKING = { icons: [LockOpen, Lock], verbs: ['Lock', 'Unlock'] } as const;

const RoomSwitches = memo(function RoomSwitches({
  id,
  hidden,
  locked,
}: Pick<Room, 'id' | 'hidden' | 'locked'>) {
  const editor = useEditor();
  return (
    <>
      <Switch
        {...LOCKING}
        on={locked}
        onChange={(verb) =>
          change(editor, verb, (draft) => updateRoom(draft, id, { locked: !locked }))
        }
      />
      <Switch
        {...HIDING}
        on={hidden}
        onChange={(verb) =>
          change(editor, verb, (draft) => updateRoom(draft, id, { hidden: !hidden }))
        }
      />
    </>
  );
});

function TilexSwitch({ tilex: { id, hidden } }: { readonly tilex: Tilex }) {
  const editor = useEditor();
  return <Switch {...HIDING} on={hidden} onChange={() => hideTilex(editor, id, !hidden)} />;
}
