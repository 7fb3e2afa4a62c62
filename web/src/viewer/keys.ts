// The keys of the viewer and of steering.
import { useLayoutEffect, useRef } from "preact/hooks";

const TYPED_IN = "input:not([type=range], [type=checkbox]), textarea, [contenteditable=true]";

// A control that was reached with Tab needs its keys. One that was only clicked does not.
let wasClicked = false;
addEventListener("pointerdown", () => (wasClicked = true), true);
addEventListener("keydown", ({ key }) => key === "Tab" && (wasClicked = false), true);

/** Keys for the whole page, less those that the focused control needs. True means handled. */
export function useGameKeys(handle: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      const target = event.target instanceof HTMLElement ? event.target : document.body;
      const isTaken = target.matches(
        event.key === " " ? "select, button, summary, [type=checkbox]" : "select",
      );
      if (target.matches(TYPED_IN) || (isTaken && !wasClicked) || !latest.current(event)) return;
      event.preventDefault();
      if (isTaken) target.blur(); // or it would act when the key comes up
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}
