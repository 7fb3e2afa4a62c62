// A whole final in one file.
import { render } from "preact";
import type { JSX } from "preact";
import { useSwitches } from "../shared/switches";
import { SavedSource } from "../final/saved";
import type { SavedFinal } from "../final/saved";
import { useSource } from "../final/source";
import { StageView } from "../final/stage";

function SavedPage({ saved }: { saved: SavedFinal }): JSX.Element {
  const switches = useSwitches();
  return <StageView source={useSource(() => new SavedSource(saved))}>{switches}</StageView>;
}

const root = document.getElementById("app");
const record = document.getElementById("final")?.textContent;
if (root && record) render(<SavedPage saved={JSON.parse(record) as SavedFinal} />, root);
