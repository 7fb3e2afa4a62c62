// A stage as it has been drawn, and a knockout's stage after each of its games.
import type { JSX } from "preact";
import { t } from "../shared/language";
import { Name, actorOf, castOf } from "./cast";
import { Groups } from "./groups";
import { useFittedText } from "./measure";
import { outcomeOf } from "./model";
import type { Show, Stage } from "./model";
import { Road, Stakes, toneOf } from "./road";
import { Tree, treeOnShow } from "./tree";
import { outcomeText, said } from "./words";

function Byes({ show, stage }: { show: Show; stage: Stage }): JSX.Element {
  return (
    <div class="byes" ref={useFittedText(1.1)}>
      <p class="names">
        <b>
          {t("Byes", "轮空")} {stage.outcomes[0] && outcomeText(show, stage.outcomes[0])}
        </b>
        {stage.byes.map((player) => (
          <Name key={player} of={actorOf(show, player)} />
        ))}
      </p>
    </div>
  );
}

function Result({ show, stage }: { show: Show; stage: Stage }): JSX.Element {
  const group = stage.groups[show.scene.group];
  const [first] = group.standings;
  const outcome = outcomeOf(stage, first);
  return (
    <p class="tie-result" data-tone={toneOf(stage, outcome)}>
      <Name of={castOf(show, group)(first.player)} />
      <span>{first.by_lot ? t("wins by lot", "抽签获胜") : t("wins", "获胜")}</span>
      <b>{outcome && outcomeText(show, outcome)}</b>
    </p>
  );
}

export function BracketScene({ show }: { show: Show }): JSX.Element {
  const { scene } = show;
  const stage = show.stages[scene.stage];
  const isDraw = scene.kind === "bracket";
  const tree = treeOnShow(show);
  return (
    <div class="between">
      <div class="scene-head">
        <h1>{said(stage.name)}</h1>
        <Road show={show} most={4} />
      </div>
      {isDraw ? <Stakes show={show} stage={stage} /> : <Result show={show} stage={stage} />}
      {tree ? (
        <Tree show={show} tree={tree} />
      ) : (
        <Groups show={show} current={isDraw ? undefined : scene.group} />
      )}
      {!tree && isDraw && stage.byes.length > 0 && <Byes show={show} stage={stage} />}
    </div>
  );
}
