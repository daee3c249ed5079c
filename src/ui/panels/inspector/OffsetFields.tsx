import type { Point } from '../../../grid/cell.ts';
import { NumberField } from '../../controls/NumberField.tsx';

interface Props {
  readonly offset: Point | null;
  readonly onChange: (offset: Point | null) => void;
}

const RANGE = { fractional: true, min: -65_536, max: 65_536 };

/** In source pixels. */
export function OffsetFields({ offset, onChange }: Props) {
  const { x, y } = offset ?? { x: 0, y: 0 };
  const set = (next: Point) => onChange(next.x === 0 && next.y === 0 ? null : next);
  return (
    <div className="pair">
      <NumberField label="Offset x" {...RANGE} value={x} onChange={(next) => set({ x: next, y })} />
      <NumberField label="Offset y" {...RANGE} value={y} onChange={(next) => set({ x, y: next })} />
    </div>
  );
}
