import { keyOfEdge } from '../../../model/edits/marks.ts';
import { useDocument, useViewport } from '../../editor-context.ts';
import { onDemand } from '../../on-demand.tsx';
import { GameFields } from './GameFields.tsx';
import { LevelFields } from './LevelFields.tsx';

const MarkFields = onDemand(async () => (await import('./MarkFields.tsx')).MarkFields);
const RoomFields = onDemand(async () => (await import('./RoomFields.tsx')).RoomFields);
const TilexFields = onDemand(async () => (await import('./TilexFields.tsx')).TilexFields);

/** Every field of whatever is chosen in the tree or on the map. */
export function Inspector() {
  const game = useDocument((state) => state.committed);
  const focus = useViewport((state) => state.focus);
  const level = game.levels.records[useViewport((state) => state.levelId)];
  if (!level) return null;

  // A thing that a drag has only just made is not in the committed game yet.
  const room = focus.type === 'room' && game.rooms.records[focus.id];
  const tilex = focus.type === 'tilex' && game.tilexes.records[focus.id];
  const mark =
    focus.type === 'mark' && level.marks.find((each) => keyOfEdge(each) === keyOfEdge(focus.edge));
  if (room) return <RoomFields key={room.id} game={game} room={room} />;
  if (tilex) return <TilexFields key={tilex.id} game={game} tilex={tilex} />;
  if (mark) return <MarkFields key={keyOfEdge(mark)} game={game} level={level} mark={mark} />;
  return (
    <>
      {focus.type !== 'game' && <LevelFields key={level.id} level={level} />}
      <GameFields game={game} />
    </>
  );
}
