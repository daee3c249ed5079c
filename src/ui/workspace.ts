import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Command } from '../editor/commands/command.ts';
import type { Editor } from '../editor/editor.ts';
import type { Habits } from '../editor/shell.ts';
import type { Tool } from '../editor/tools/tool.ts';
import type { Level } from '../model/records.ts';

export interface ToolEntry {
  readonly tool: Tool;
  readonly icon: LucideIcon;
  /** The side panel's tab to show when the tool is chosen. */
  readonly panel?: string;
  /** Shown in place of the workspace's toolbar while the tool is in hand. */
  readonly Options?: ComponentType;
  /** Whether it is offered on a Level; on all unless stated. */
  readonly suits?: (level: Level) => boolean;
}

/** Tools that share one place on the rail. */
export type ToolGroup = readonly ToolEntry[];

/** A line between groups. */
export const RULE: ToolGroup = [];

export interface Panel {
  readonly id: string;
  readonly title: string;
  readonly Content: ComponentType;
}

/** One of the tabs: a toolbar, tools and panels over the same game. */
export interface Workspace {
  /** The row under the menus: the main action and its most used options. */
  readonly Toolbar: ComponentType;
  /** Floats over the map. */
  readonly OverMap?: ComponentType;
  /** From the top of the rail. */
  readonly tools: readonly ToolGroup[];
  readonly firstTool: Tool;
  /** The side panel's tabs, before the inspector's. */
  readonly panels: readonly Panel[];
  /** Konva layers of its own, which lie over the map and its markers. */
  readonly Layers?: ComponentType;
  /** Readies its tools and panels for a game that has just come before it. */
  readonly setUp?: (editor: Editor) => void;
  readonly habits?: Habits;
  /** Offered while the workspace is showing. One with the id of a shared command takes its place. */
  readonly commands?: readonly Command[];
}
