import {
  Circle,
  MapPin,
  Maximize,
  MousePointer2,
  Pentagon,
  Square,
  Trash2,
  Waypoints,
} from 'lucide-react';
import { useState } from 'react';
import { tileRect } from '../../../model/pictures.ts';
import { artOfTile } from '../../../model/terrain/members.ts';
import type { CollisionShape, TileDetails } from '../../../model/tileset.ts';
import { capitalised } from '../../../model/words.ts';
import { IconButton } from '../../../ui/controls/Button.tsx';
import { SelectField } from '../../../ui/controls/Choices.tsx';
import { NumberField } from '../../../ui/controls/NumberField.tsx';
import { Section } from '../../../ui/controls/Section.tsx';
import { TextField } from '../../../ui/controls/TextField.tsx';
import { newShape } from './collision-shapes.ts';
import { CollisionBoard, type ShapeTool } from './CollisionBoard.tsx';
import type { OpenTileset } from './open-tileset.ts';

const TOOLS = [
  { id: 'move', icon: MousePointer2, label: 'Move and reshape' },
  { id: 'rectangle', icon: Square, label: 'Draw a rectangle' },
  { id: 'ellipse', icon: Circle, label: 'Draw an ellipse' },
  { id: 'polygon', icon: Pentagon, label: 'Draw a polygon' },
  { id: 'polyline', icon: Waypoints, label: 'Draw a polyline' },
  { id: 'point', icon: MapPin, label: 'Place a point' },
] as const;

interface Props {
  readonly open: OpenTileset;
  readonly tile: TileDetails;
  readonly onChange: (shapes: readonly CollisionShape[], merge?: string) => void;
}

export function CollisionFields({ open, tile: { id, shapes }, onChange }: Props) {
  const [tool, setTool] = useState<ShapeTool>(shapes.length > 0 ? 'move' : 'rectangle');
  const [chosen, choose] = useState(-1);
  const art = artOfTile(open.members, id)!;
  const { width, height } = tileRect(art.picture, art.tile);
  const shape = shapes[chosen];

  function onShape(at: number, next: CollisionShape): void {
    onChange(shapes.toSpliced(at, 1, next));
    choose(at);
    setTool('move');
  }
  function onDelete(): void {
    if (shape) onChange(shapes.toSpliced(chosen, 1));
    choose(-1);
  }
  const update = (fields: Partial<CollisionShape>) =>
    onChange(
      shapes.with(chosen, { ...shape!, ...fields }),
      `shape ${chosen} ${Object.keys(fields).join()}`,
    );
  const whole = newShape(shapes, 'rectangle', { x: 0, y: 0, width, height });
  const hasSize = shape && shape.kind !== 'point' && shape.points.length === 0;
  return (
    <Section title="Collision">
      <div className="collision-editor">
        <CollisionBoard
          {...{ open, id, shapes, tool, chosen, choose, onShape, onDelete }}
          size={{ width, height }}
        />
        <div className="collision-tools">
          {TOOLS.map(({ id: own, ...button }) => (
            <IconButton key={own} {...button} pressed={tool === own} onClick={() => setTool(own)} />
          ))}
          <IconButton
            icon={Maximize}
            label="Cover the whole tile"
            onClick={() => onShape(shapes.length, whole)}
          />
          <IconButton icon={Trash2} label="Delete the shape" disabled={!shape} onClick={onDelete} />
        </div>
      </div>
      {tool === 'polygon' && <p className="muted">Click each corner, and then the first again.</p>}
      {tool === 'polyline' && <p className="muted">Click each corner, and the last one twice.</p>}
      {shapes.length > 0 && (
        <SelectField
          label="Shape"
          value={shape ? chosen : -1}
          choices={[
            { value: -1, title: 'None chosen' },
            ...shapes.map((it, at) => ({
              value: at,
              title: it.name || `${capitalised(it.kind)} ${at + 1}`,
            })),
          ]}
          onChange={choose}
        />
      )}
      {shape && (
        <>
          <div className="pair">
            {(hasSize ? (['x', 'y', 'width', 'height'] as const) : (['x', 'y'] as const)).map(
              (key, at) => (
                <NumberField
                  key={key}
                  label={capitalised(key)}
                  fractional
                  min={at < 2 ? undefined : 0}
                  value={shape[key]}
                  onChange={(value) => update({ [key]: value })}
                />
              ),
            )}
          </div>
          <TextField label="Shape name" value={shape.name} onChange={(name) => update({ name })} />
          <TextField
            label="Shape class"
            value={shape.className}
            onChange={(className) => update({ className })}
          />
        </>
      )}
    </Section>
  );
}
