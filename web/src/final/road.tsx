// The stages in their order, and what each place of a group leads to.
import type { JSX } from "preact";
import { t } from "../shared/language";
import type { Outcome, Show, Stage } from "./model";
import { outcomeText, said } from "./words";

/** The colour of an outcome, in the style sheet. Going on is green, and each has its own. */
export function toneOf({ outcomes }: Stage, outcome: Outcome | undefined): string | undefined {
  if (!outcome || (outcome.goes_to === null && !outcome.prize)) return undefined;
  const goesOn = outcome.goes_to !== null;
  const alike = outcomes.filter((each) => (each.goes_to !== null) === goesOn);
  const isForAll = alike.length < outcomes.length;
  if (goesOn) return alike[0] === outcome ? "on" : "aside";
  return (isForAll ? undefined : ["gold", "silver", "bronze"][alike.indexOf(outcome)]) ?? "merit";
}

/** At most `most` of them, around the one on show. */
export function Road({ show, most }: { show: Show; most: number }): JSX.Element | null {
  const { stages, scene } = show;
  if (stages.length < 2) return null;
  const present = scene.kind === "title" ? -1 : scene.stage;
  const first = Math.max(0, Math.min(present - 1, stages.length - most));
  return (
    <ol class="road">
      {first > 0 && <li>…</li>}
      {stages.slice(first, first + most).map(({ name }, index) => (
        <li key={index} aria-current={first + index === present ? "step" : undefined}>
          {said(name)}
        </li>
      ))}
      {first + most < stages.length && <li>…</li>}
    </ol>
  );
}

export function Stakes({ show, stage }: { show: Show; stage: Stage }): JSX.Element {
  const size = Math.max(...stage.groups.map(({ standings }) => standings.length));
  let taken = 0;
  return (
    <ul class="stakes">
      {stage.outcomes.map((outcome, index) => {
        const first = taken + 1;
        taken = Math.min(size, taken + (outcome.places || size));
        const tone = toneOf(stage, outcome);
        if (!tone || first > size) return null;
        const places = first === taken ? `${first}` : `${first}–${taken}`;
        return (
          <li key={index} data-tone={tone}>
            <b>{t(`${first === taken ? "Place" : "Places"} ${places}`, `第 ${places} 名`)}</b>{" "}
            {outcomeText(show, outcome)}
          </li>
        );
      })}
    </ul>
  );
}
