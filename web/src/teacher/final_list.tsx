import type { JSX } from "preact";
import { SaveLink } from "../final/stage_page";
import { api } from "../shared/api";
import { dateText, t } from "../shared/language";
import { Link } from "../shared/navigation";
import { Problem, useAction } from "../shared/requests";
import { useSession } from "../shared/session";
import { finalName } from "./final_model";
import type { ListedFinal } from "./final_model";

function Progress({ of: { status, computing } }: { of: ListedFinal }): JSX.Element {
  const { state, games, games_in_all: all } = computing;
  if (status === "over") return <span class="tag">{t("over", "已结束")}</span>;
  return (
    <>
      {status === "live" && <span class="tag warn">{t("under way", "进行中")}</span>}
      {state === "done" ? (
        <span class="tag good">{t("all games computed", "全部对局已算好")}</span>
      ) : (
        <span class="tag">
          {t(`${games} of ${all} games computed`, `已算好 ${games} 局，共 ${all} 局`)}
        </span>
      )}
    </>
  );
}

function FinalLine({ of, onChanged }: { of: ListedFinal; onChanged: () => void }): JSX.Element {
  const isClosed = useSession().term?.is_closed;
  const action = useAction();
  const { id, kind, status, computing } = of;
  const name = finalName(of);
  const send = (method: string, end = ""): void =>
    action.run(() => api(method, `/api/finals/${id}${end}`).finally(onChanged));
  const question = t(
    `Delete “${name}” with its games and results? This cannot be undone.`,
    `要删除“${name}”及其全部对局和结果吗？删除后无法恢复。`,
  );
  return (
    <div class="side" role="group" aria-label={name}>
      <div class="row spread">
        <div class="row">
          <strong>{name}</strong>
          <span class="muted">
            {dateText(of.created)} · {t(`seed ${of.seed}`, `种子 ${of.seed}`)}
          </span>
          <Progress of={of} />
        </div>
        <div class="row">
          <Link class={`button ${status === "over" ? "" : "primary"}`} href={`/final/${id}`}>
            {t("Open the stage", "打开大屏")}
          </Link>
          {status === "over" && kind === "final" && (
            <Link class="button" href={`/teacher?tab=final&prizes=${id}`}>
              {t("Prizes", "获奖名单")}
            </Link>
          )}
          {status === "over" && <SaveLink id={id} />}
          {!isClosed && (
            <button disabled={action.isBusy} onClick={() => confirm(question) && send("DELETE")}>
              {t("Delete", "删除")}
            </button>
          )}
        </div>
      </div>
      {computing.state === "failed" && (
        <p class="notice bad" role="alert">
          {t("The computing has stopped: ", "计算已中断：")}
          {computing.error}{" "}
          <button disabled={action.isBusy || isClosed} onClick={() => send("POST", "/resume")}>
            {t("Try again", "重试")}
          </button>
        </p>
      )}
      <Problem of={action} />
    </div>
  );
}

export function FinalList(props: { all: ListedFinal[]; onChanged: () => void }): JSX.Element {
  const { all, onChanged } = props;
  return (
    <section class="card wide">
      <h1>{t("Finals and one-off games", "决赛与表演赛")}</h1>
      {all.map((each) => (
        <FinalLine key={each.id} of={each} onChanged={onChanged} />
      ))}
      {all.length === 0 && <p class="muted">{t("There were none.", "没有举行过。")}</p>}
      {all.some(({ status }) => status !== "over") && (
        <p class="muted">
          {t(
            "Open the stage on the projector, and go on with → or a clicker. Students follow on their phones, so whatever you show there, they can see too.",
            "在投影上打开大屏，按 → 键或用翻页笔往下播放。学生可以用手机同步观看，所以你播放的内容他们都能看到。",
          )}
        </p>
      )}
    </section>
  );
}
