// This term's name, its end and its export, and the start of the next.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shared/api";
import { language, t } from "../shared/language";
import type { Term } from "../shared/model";
import { Problem, submitting, useAction } from "../shared/requests";
import { scoped } from "../shared/scope";
import { useSession } from "../shared/session";

const endQuestion = (): string =>
  t(
    "End this term? Nobody can then upload or change a mark, until you reopen it.",
    "结束这个学期？重新开放之前，谁都不能再上传或改分。",
  );

function TitleFields({
  name,
  term,
  needsTerm,
}: {
  name: string;
  term: string;
  needsTerm: boolean;
}): JSX.Element {
  return (
    <>
      <label class="switch">
        {t("Course", "课程")}
        <input name="name" defaultValue={name} />
      </label>
      <label class="switch">
        {t("Term", "学期")}
        <input
          name="term"
          required={needsTerm}
          defaultValue={term}
          placeholder={t("such as: Spring 2027", "例如：2027 春")}
        />
      </label>
    </>
  );
}

function ThisTerm({ of }: { of: Term }): JSX.Element {
  const { reload } = useSession();
  const action = useAction();
  const [isSaved, setSaved] = useState(false);
  const change = (wishes: object): Promise<unknown> =>
    api("PUT", "/api/term", wishes).finally(reload);
  const save = submitting(action, async (field) => {
    await change({ name: field("name"), term: field("term") });
    setSaved(true);
  });
  const toggle = (): void => {
    if (of.is_closed || confirm(endQuestion()))
      action.run(() => change({ is_closed: !of.is_closed }));
  };
  return (
    <form
      class="card prose"
      aria-label={t("This term", "这个学期")}
      onSubmit={save}
      onInput={() => setSaved(false)}
    >
      <h2>{t("This term", "这个学期")}</h2>
      <div class="row">
        <TitleFields name={of.name} term={of.term} needsTerm={false} />
        <button>{t("Save", "保存")}</button>
        <span role="status">{isSaved && t("Saved.", "已保存。")}</span>
      </div>
      <div class="row">
        <a href={scoped(`/api/term.zip?lang=${language()}`)}>
          {t("Download the whole term", "下载整个学期")}
        </a>
        <button type="button" onClick={toggle}>
          {of.is_closed ? t("Reopen it", "重新开放") : t("End it", "结束学期")}
        </button>
      </div>
      <Problem of={action} />
    </form>
  );
}

function NextTerm({ after }: { after: Term }): JSX.Element {
  const action = useAction();
  const start = submitting(action, async (field) => {
    if (field("close") && !confirm(endQuestion())) return;
    const { course } = await api<{ course: number }>("POST", "/api/terms", {
      name: field("name"),
      term: field("term"),
      veterans: Number(field("veterans")),
      close: field("close") !== "",
    });
    location.assign(`/teacher?course=${course}`);
  });
  return (
    <form class="card prose" aria-label={t("The next term", "下个学期")} onSubmit={start}>
      <h2>{t("The next term, or another course", "下个学期，或另一门课")}</h2>
      <p class="muted">
        {t(
          "It gets this term's rules and assignments. Its students, assistants and deadlines are its own.",
          "新学期沿用这个学期的规则和作业；学生、助教和截止时间需要另行设置。",
        )}
      </p>
      <div class="row">
        <TitleFields name={after.name} term="" needsTerm />
      </div>
      <label class="switch">
        <input name="veterans" type="number" required min={0} max={10} defaultValue={3} />
        {t(
          "of the last tournament's best bots become opponents, without names or source",
          "个上场比赛的最佳程序成为对手，不显示姓名和源码",
        )}
      </label>
      <label class="switch">
        <input name="close" type="checkbox" defaultChecked />
        {t("End this term, and take its other teachers along", "同时结束这个学期，并带上其他教师")}
      </label>
      <Problem of={action} />
      <div class="row">
        <button class="primary" disabled={action.isBusy}>
          {t("Start the new term", "开始新学期")}
        </button>
      </div>
    </form>
  );
}

export function TermSettings(): JSX.Element | null {
  const { term } = useSession();
  if (!term) return null;
  return (
    <>
      <ThisTerm of={term} />
      <NextTerm after={term} />
    </>
  );
}
