// The sizes that only the laid-out page can tell.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Room {
  width: number;
  height: number;
  /** The size of its text. */
  em: number;
}

export function useRoom(): [RefObject<HTMLDivElement>, Room | undefined] {
  const ref = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room>();
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    const measure = (): void => {
      const em = parseFloat(getComputedStyle(element).fontSize);
      setRoom({ width: element.clientWidth, height: element.clientHeight, em });
    };
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, room];
}

/** An upright screen, on which the scenes scroll. The style sheet asks the same. */
export const isUpright = (): boolean => matchMedia("(orientation: portrait)").matches;

/** Makes the text of the element's first child as large as fits, up to `largest` em. */
export function useFittedText(largest: number): RefObject<HTMLDivElement> {
  const [ref] = useRoom();
  useLayoutEffect(() => {
    const text = ref.current?.firstElementChild;
    if (!ref.current || !(text instanceof HTMLElement)) return;
    for (let size = isUpright() ? 1 : largest; size > 0.4; size *= 0.94) {
      text.style.fontSize = `${size}em`;
      if (text.offsetHeight <= ref.current.clientHeight) return;
    }
  });
  return ref;
}
