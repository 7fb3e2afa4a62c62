// /final: what is on the stage, and how a student's snake looks there.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../shared/api";
import { dateText, t } from "../shared/language";
import type { Account } from "../shared/model";
import { Link } from "../shared/navigation";
import { Problem, submitting, useAction, usePolling, useResource } from "../shared/requests";
import { useSession } from "../shared/session";
import { OFFERED_COLOURS, lightened } from "./colours";
import type { FinalEntry, Look, Looks } from "./model";
import { SaveLink } from "./stage_page";
import { Mascot } from "./title_scene";
import { titleOf } from "./words";

const POLLING_MILLISECONDS = 10_000;

function Entry({ of }: { of: FinalEntry }): JSX.Element {
  const status = {
    waiting: t("not begun", "还没开始"),
    live: t("under way", "进行中"),
    over: t("over", "已结束"),
  }[of.status];
  return (
    <div class="row spread">
      <div class="row">
        <strong>{titleOf(of)}</strong>
        <span class="muted">{dateText(of.created)}</span>
        <span class={`tag ${of.status === "live" ? "warn" : ""}`}>{status}</span>
      </div>
      <div class="row">
        <Link class={`button ${of.status === "over" ? "" : "primary"}`} href={`/final/${of.id}`}>
          {t("Watch", "观看")}
        </Link>
        {of.status === "over" && <SaveLink id={of.id} />}
      </div>
    </div>
  );
}

function ColourChoice(props: {
  colour: string | null;
  onChoose: (colour: string | null) => void;
}): JSX.Element {
  const { colour, onChoose } = props;
  return (
    <div class="row palette look" role="group" aria-label={t("Colour", "颜色")}>
      {OFFERED_COLOURS.map((each) => (
        <button
          key={each}
          type="button"
          aria-label={each}
          aria-pressed={each === colour}
          style={{ background: each }}
          onClick={() => onChoose(each)}
        />
      ))}
      <label class="switch">
        {t("Another", "其他")}
        <input
          type="color"
          value={colour ?? "#808080"}
          onInput={({ currentTarget }) => onChoose(currentTarget.value)}
        />
      </label>
      {colour && (
        <button type="button" class="link" onClick={() => onChoose(null)}>
          {t("Any colour", "随意分配")}
        </button>
      )}
    </div>
  );
}

function LookForm(): JSX.Element {
  const look = useResource<Look>("/api/looks");
  // Only what was touched is sent, so a second tab undoes nothing.
  const [draft, setDraft] = useState<Partial<Looks>>({});
  const [isSaved, setSaved] = useState(false);
  const action = useAction();
  const [stored, setStored] = useState<Look>();
  useLayoutEffect(() => setStored(look.value), [look.value]);
  if (!stored) return <Problem of={look} />;
  const { locked, default_name: usualName } = stored;
  const { name, colour } = locked ? stored : { ...stored, ...draft };
  const change = (part: Partial<Looks>): void => {
    setDraft({ ...draft, ...part });
    setSaved(false);
  };
  const save = submitting(action, async () => {
    setStored(await api<Look>("PUT", "/api/looks", draft).finally(look.reload));
    setDraft({});
    setSaved(true);
  });
  return (
    <form class="card finals" onSubmit={save}>
      <h1>{t("Your snake on the stage", "你的蛇在大屏上的样子")}</h1>
      <p class="look-preview" style={{ color: colour ? lightened(colour) : "#c3cbe6" }}>
        <Mascot colour="currentColor" />
        <bdi>{name.trim() || usualName}</bdi>
      </p>
      <fieldset class="plain side" disabled={locked || action.isBusy}>
        <label class="row">
          {t("Name", "名字")}
          <input
            value={name}
            placeholder={usualName}
            onInput={({ currentTarget }) => change({ name: currentTarget.value })}
          />
        </label>
        <ColourChoice colour={colour} onChoose={(chosen) => change({ colour: chosen })} />
        <p class="muted">
          {t(
            "The whole hall sees the name. A colour is shifted where it is too dark, or too like a rival's.",
            "全场都会看到这个名字。颜色如果太暗，或者和对手太像，会被略作调整。",
          )}
        </p>
        <div class="row">
          <button class="primary" disabled={Object.keys(draft).length === 0}>
            {t("Save", "保存")}
          </button>
          {isSaved && (
            <span class="tag good" role="status">
              {t("Saved", "已保存")}
            </span>
          )}
        </div>
      </fieldset>
      {locked ? (
        <p class="notice">
          {t("The teacher has locked your name and colour.", "老师已经锁定了你的名字和颜色。")}
        </p>
      ) : (
        <Problem of={action} />
      )}
    </form>
  );
}

export function FinalsPage({ account }: { account: Account }): JSX.Element {
  const isClosed = useSession().term?.is_closed;
  const list = useResource<{ finals: FinalEntry[] }>("/api/finals");
  usePolling(list, !isClosed, POLLING_MILLISECONDS);
  return (
    <>
      <section class="card finals">
        <h1>{t("The final", "决赛")}</h1>
        <Problem of={list} />
        {list.value?.finals.map((each) => (
          <Entry key={each.id} of={each} />
        ))}
        {list.value?.finals.length === 0 && (
          <p class="muted">
            {t(
              "If your teacher holds a live contest, you can follow it from here.",
              "老师举行现场比赛时，你可以从这里同步观看。",
            )}
          </p>
        )}
        {account.is_teacher && (
          <Link href="/teacher?tab=final">{t("Set up a final", "准备决赛")}</Link>
        )}
      </section>
      {!isClosed && <LookForm />}
    </>
  );
}
