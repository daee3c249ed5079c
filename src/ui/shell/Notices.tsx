import { X } from 'lucide-react';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { dismiss, type Notice } from '../../editor/notices.ts';
import { Button } from '../controls/Button.tsx';
import { useEditor } from '../editor-context.ts';

const SECONDS_SHOWN = { plain: 6, weighty: 25 };

export function Notices() {
  const editor = useEditor();
  const notices = useStore(editor.notices, (state) => state.notices);
  return (
    <section className="notices" aria-label="Notices" aria-live="polite">
      {notices.map((notice) => (
        <Toast key={notice.id} notice={notice} />
      ))}
    </section>
  );
}

function Toast({ notice: { id, text, tone, action } }: { readonly notice: Notice }) {
  const editor = useEditor();
  useEffect(() => {
    if (tone === 'error' && action) return;
    const seconds = SECONDS_SHOWN[action || tone === 'error' ? 'weighty' : 'plain'];
    const timer = setTimeout(() => dismiss(editor, id), seconds * 1000);
    return () => clearTimeout(timer);
  }, [editor, id, tone, action]);

  function act(): void {
    dismiss(editor, id);
    action?.run();
  }

  return (
    <div className={`notice ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
      <p>{text}</p>
      {action && <Button onClick={act}>{action.title}</Button>}
      <button
        type="button"
        className="icon-button small"
        aria-label="Dismiss"
        onClick={() => dismiss(editor, id)}
      >
        <X aria-hidden />
      </button>
    </div>
  );
}
