import { ArrowDown, ArrowUp, CopyPlus, Plus, Trash2 } from 'lucide-react';
import { memo } from 'react';
import type { Editor } from '../../../editor/editor.ts';
import { report } from '../../../editor/notices.ts';
import { deleteThing, shiftInTree, type RecordFocus } from '../../../editor/structure.ts';
import { IconButton } from '../../controls/Button.tsx';
import { useEditor, useViewport } from '../../editor-context.ts';
import { CommandMenu } from '../../shell/Menus.tsx';

interface Props {
  readonly search: string;
  readonly onSearch: (text: string) => void;
}

function duplicate(editor: Editor, record: RecordFocus): void {
  import('../../../editor/selection/actions.ts')
    .then(({ duplicateRecord }) => duplicateRecord(editor, record))
    .catch((error) => report(editor, error));
}

export const TreeHeader = memo(function TreeHeader({ search, onSearch }: Props) {
  const editor = useEditor();
  const focus = useViewport((state) => state.focus);
  const record = 'id' in focus ? focus : null;
  const shared = { className: 'small', disabled: !record };
  return (
    <div className="tree-header">
      <input
        type="search"
        aria-label="Search the tree"
        placeholder="Search the tree"
        value={search}
        onChange={(event) => onSearch(event.target.value)}
      />
      <CommandMenu
        offers={({ group, section }) => group === 'Level' && section === 'add'}
        trigger={<IconButton icon={Plus} label="Add" className="small" />}
      />
      <IconButton
        {...shared}
        icon={ArrowUp}
        label="Move up"
        onClick={() => record && shiftInTree(editor, record, -1)}
      />
      <IconButton
        {...shared}
        icon={ArrowDown}
        label="Move down"
        onClick={() => record && shiftInTree(editor, record, 1)}
      />
      <IconButton
        {...shared}
        icon={CopyPlus}
        label="Duplicate in the tree"
        onClick={() => record && duplicate(editor, record)}
      />
      <IconButton
        {...shared}
        icon={Trash2}
        label="Delete from the tree"
        onClick={() => record && deleteThing(editor, record)}
      />
    </div>
  );
});
