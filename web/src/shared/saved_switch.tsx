import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Problem, useAction } from "./requests";

interface Props {
  label: string;
  isOn: boolean;
  /** Gives the state that the server then has. */
  onSave: (isOn: boolean) => Promise<boolean>;
}

/** A checkbox that saves at once, and goes back to the server's state if that fails. */
export function SavedSwitch({ label, isOn, onSave }: Props): JSX.Element {
  const action = useAction();
  const [shown, show] = useState(isOn);
  useLayoutEffect(() => show(isOn), [isOn]);
  const toggle = (): void =>
    action.run(async () => {
      show(!shown);
      try {
        show(await onSave(!shown));
      } catch (error) {
        show(shown);
        throw error;
      }
    });
  return (
    <>
      <label class="switch">
        <input type="checkbox" checked={shown} disabled={action.isBusy} onChange={toggle} />
        {label}
      </label>
      <Problem of={action} />
    </>
  );
}
