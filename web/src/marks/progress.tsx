import type { JSX } from "preact";
import { t } from "../shared/language";
import type { Milestone } from "../shared/model";
import { Link, gameAddress } from "../shared/navigation";
import { Problem, usePolling, useResource } from "../shared/requests";
import { useSession } from "../shared/session";
import type { Judgement } from "./model";
import { countText, milestoneText } from "./words";

interface Answer {
  version: number | null;
  is_pending: boolean;
  milestones: Milestone[];
  results: (Judgement & { failure: number | null })[];
}

/** So few games cannot tell a bot that is within a standard error or so of the line. */
function isNear({ games, successes }: Judgement, percent: number): boolean {
  const share = percent / 100;
  const error = Math.sqrt(games * share * (1 - share));
  return successes < games && Math.abs(successes - games * share) < 1.5 * error;
}

function Result({ of, percent }: { of: Answer["results"][0]; percent: number }): JSX.Element {
  const [tone, verdict] = isNear(of, percent)
    ? ["", t("near the line", "接近达标线")]
    : of.is_met
      ? ["good", t("on track", "有望达成")]
      : ["warn", t("not yet", "还没做到")];
  return (
    <div class="row">
      <span class={`tag ${tone}`}>{verdict}</span>
      {countText(of)}
      {of.failure && (
        <Link href={gameAddress(of.failure)}>{t("See one that failed", "看一局没做到的")}</Link>
      )}
    </div>
  );
}

/** How the version that plays does at the assignment's milestones. */
export function Progress({
  owner,
  active,
}: {
  owner: string;
  active: number | null;
}): JSX.Element | null {
  const { assignment } = useSession();
  const loaded = useResource<Answer>(
    assignment.milestones.length > 0 ? `/api/bots/${encodeURIComponent(owner)}/progress` : null,
    `${active} ${JSON.stringify(assignment.milestones)}`,
  );
  usePolling(loaded, loaded.value?.is_pending === true, 1500);
  if (!loaded.value) return <Problem of={loaded} />;
  const { version, is_pending: isPending, milestones, results } = loaded.value;
  return (
    <section class="card" aria-label={t("Milestones", "目标")}>
      <h2>
        {version
          ? t(`Milestones, with v${version}`, `v${version} 的目标进度`)
          : t("Milestones", "目标")}
      </h2>
      {milestones.map((milestone, at) => (
        <div key={at}>
          {milestoneText(milestone)}{" "}
          <span class="muted">
            {t(`(${milestone.points} points)`, `（${milestone.points} 分）`)}
          </span>
          {results[at] && <Result of={results[at]} percent={milestone.percent} />}
        </div>
      ))}
      <p class="muted" role="status">
        {isPending
          ? t("Playing a few games…", "正在试打几局……")
          : t(
              "This is practice. Your mark comes from more games, on other seeds.",
              "这只是练习。正式评分会用其他种子打更多局。",
            )}
      </p>
    </section>
  );
}
