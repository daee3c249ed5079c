import { useEffect, useState, type ComponentType } from 'react';
import { report } from '../editor/notices.ts';
import { useEditor } from './editor-context.ts';

/**
 * A component whose code is fetched when it is first shown. `lazy` would do, but React holds back
 * what follows a fallback for 300 ms.
 */
export function onDemand<Props extends object = object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const known: { Loaded?: ComponentType<Props> } = {};
  const loadOnce = async () => ({ ...Object.assign(known, { Loaded: await load() }) });
  return function OnDemand(props: Props) {
    const editor = useEditor();
    const [{ Loaded }, setKnown] = useState({ ...known });
    useEffect(() => {
      if (!Loaded) loadOnce().then(setKnown, (error) => report(editor, error));
    }, [editor, Loaded]);
    return Loaded && <Loaded {...props} />;
  };
}
