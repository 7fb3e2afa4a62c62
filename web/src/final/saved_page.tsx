// A whole final in one file.
import type { JSX } from "preact";
import { useSwitches } from "../shared/switches";
import { SavedSource } from "./saved";
import type { SavedFinal } from "./saved";
import { useSource } from "./source";
import { StageView } from "./stage";

export function SavedPage({ saved }: { saved: SavedFinal }): JSX.Element {
  const switches = useSwitches();
  return <StageView source={useSource(() => new SavedSource(saved))}>{switches}</StageView>;
}
