import { createDialogs, type DialogStore } from './dialogs.ts';
import type { GameDocument } from './document/document.ts';
import { createNotices, type NoticeStore } from './notices.ts';
import { createShell, type ShellStore, type WorkspaceHost } from './shell.ts';
import { createTools, endGesturesOnChange, type ToolStore } from './tools/gestures.ts';
import { refitOnChange } from './viewport/camera.ts';
import { createViewport, type Viewport } from './viewport/viewport.ts';

/** What every tool and command is handed: a document, a view of it, and a way to the user. */
export interface Editor {
  readonly document: GameDocument;
  readonly viewport: Viewport;
  readonly tools: ToolStore;
  readonly shell: ShellStore;
  readonly notices: NoticeStore;
  readonly dialogs: DialogStore;
  readonly workspaces: WorkspaceHost;
}

/** Several editors may be made for one document. Each has a viewport of its own. */
export function createEditor(document: GameDocument, workspaces: WorkspaceHost): Editor {
  const editor: Editor = {
    document,
    viewport: createViewport(document),
    tools: createTools(),
    shell: createShell(workspaces.startFor(document.getState().game, []).workspace),
    notices: createNotices(),
    dialogs: createDialogs(),
    workspaces,
  };
  refitOnChange(editor);
  endGesturesOnChange(editor);
  return editor;
}
