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
    const span = element.current!;
    function write(): void {
      const text = source.read();
      if (span.textContent !== text) span.textContent = text;
    }
    write();
    return source.subscribe(write);
  }, [source]);
  return <span ref={element} className={className} />;
}
