import type { JSX } from "preact";

interface Props {
  owner: string;
  isOwn: boolean;
  /** The version that is shown. It compiles. */
  version: number;
  /** Its source. */
  text: string;
  /** Puts a text into the editor, as an edit that is not uploaded yet. */
  onEdit: (text: string) => void;
}

export function Studies(props: Props): JSX.Element | null {
  return props && null;
}
