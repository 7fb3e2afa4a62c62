// The line that tells a student where their own snake stands.
import type { JSX } from "preact";
import { t } from "../shared/language";
import { Name, actorOf } from "./cast";
import { outcomeOf, placeOf } from "./model";
import type { Place, Player, Show } from "./model";
import { outcomeText, placeText, pointsText, said, tableName } from "./words";

function factsOf(show: Show, you: Player, place: Place | undefined): string[] {
  const bye = show.stages.filter(({ byes }) => byes.includes(you)).at(-1);
  if (bye && show.stages.indexOf(bye) > (place?.stage ?? -1))
    return [said(bye.name), t("you have a bye", "你轮空")];
  if (!place) return [t("You are in the draw", "你已参赛，等待分组")];
  const stage = show.stages[place.stage];
  const { played, over, standings } = stage.groups[place.group];
  const facts = show.kind === "final" ? [tableName(stage, place.group)] : [];
  if (played === 0) return facts;
  facts.push(placeText(place.standing.rank, standings.length));
  if (!over) return [...facts, pointsText(place.standing.points)];
  const outcome = outcomeOf(stage, place.standing);
  const award = show.awards.find(({ player }) => player === you);
  return [...facts, (outcome && outcomeText(show, outcome)) || (award ? said(award.prize) : "")];
}

export function OwnPlace({ show, you }: { show: Show; you: Player }): JSX.Element {
  const place = placeOf(show, you);
  return (
    <p class="own-place">
      <Name of={actorOf(show, you)} />
      <span>{factsOf(show, you, place).filter(Boolean).join(" · ")}</span>
    </p>
  );
}
