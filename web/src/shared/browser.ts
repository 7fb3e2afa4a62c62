// Small dealings with the browser itself.
import { useLayoutEffect, useRef } from "preact/hooks";

export function saveFile(name: string, ...parts: BlobPart[]): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(parts, { type: "text/plain" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Keys for the whole page, less those that the focused control needs. True means handled. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      const takers =
        event.key === " "
          ? "input:not([type=range]), select, textarea, button, summary"
          : "input:not([type=range], [type=checkbox]), select, textarea";
      if (event.target instanceof Element && event.target.matches(takers)) return;
      if (latest.current(event)) event.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
