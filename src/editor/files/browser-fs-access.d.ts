import type { directoryOpen, fileOpen } from 'browser-fs-access';

declare module 'browser-fs-access' {
  /** Exported, but missing from the package's types. */
  export const fileOpenLegacy: typeof fileOpen;
  export const directoryOpenLegacy: typeof directoryOpen;
}
