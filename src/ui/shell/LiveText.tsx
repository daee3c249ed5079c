import { useEffect, useRef } from 'react';
import type { StoreApi } from 'zustand';

interface TextSource {
  readonly read: () => string;
  readonly subscribe: (listener: () => void) => () => void;
}

export function textOf<State>(store: StoreApi<State>, text: (state: State) => string): TextSource {
  return { read: () => text(store.getState()), subscribe: store.subscribe };
}

/** Text that changes with every frame of a drag, and so is written without a React render. */
export function LiveText({
  source,
  className,
}: {
  readonly source: TextSource;
  readonly className: string;
}) {
  const element = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const node = element.current!.appendChild(new Text());
    function write(): void {
      const text = source.read();
      if (node.data !== text) node.data = text;
    }
    write();
    const stop = source.subscribe(write);
    return () => {
      stop();
      node.remove();
    };
  }, [source]);
  return (
    <span className={className}>
      <span ref={element} />
    </span>
  );
}
