import { FlipHorizontal2, FlipVertical2, RotateCcw, RotateCw } from 'lucide-react';
import { CommandButton } from '../../../ui/shell/CommandButton.tsx';

export function ReorientButtons() {
  return (
    <div className="button-run">
      <CommandButton id="flip-x" icon={FlipVertical2} />
      <CommandButton id="flip-y" icon={FlipHorizontal2} />
      <CommandButton id="turn-left" icon={RotateCcw} />
      <CommandButton id="turn-right" icon={RotateCw} />
    </div>
  );
}
