// The table of grades, publishing, corrections and exports.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { tournamentPath } from "../league/model";
import type { FinishedTournament, SheetChange } from "../league/model";
import { api } from "../shared/api";
import { language, t } from "../shared/language";
import { Problem, submitting, useAction } from "../shared/requests";
import { SavedSwitch } from "../shared/saved_switch";
import { SheetChanges } from "./sheet_changes";
import { scoped } from "../shared/scope";

interface Wishes {
  grades?: string;
  update_roster?: boolean;
}

interface Preview {
  revision: number;
  changes: SheetChange[];
  warnings: string[];
}

export const gradesExample = (): string =>
  t("3=A+, 20%=A, 60%=B, rest=C, absent=F", "3=100，20%=90，60%=80，其余=70，未提交=0");

function Warnings({ of }: { of: { warnings: string[] } }): JSX.Element {
  return (
    <>
      {of.warnings.map((warning) => (
        <p key={warning} class="notice warn" role="alert">
          {warning}
        </p>
      ))}
    </>
  );
}

interface ProposalProps {
  preview: Preview;
  isCorrection: boolean;
  onConfirm: (reason: string) => Promise<unknown>;
  onCancel: () => void;
}

function Proposal({ preview, isCorrection, onConfirm, onCancel }: ProposalProps): JSX.Element {
  const action = useAction();
  const next = preview.revision + 1;
  return (
    <form class="card grading" onSubmit={submitting(action, (field) => onConfirm(field("reason")))}>
      <h2>
        {isCorrection
          ? t(`What revision ${next} would change`, `第 ${next} 版将有以下改动`)
          : t("What would change", "将有以下改动")}
      </h2>
      <SheetChanges changes={preview.changes} />
      <Warnings of={preview} />
      {isCorrection && (
        <label>
          {t("The reason, for the record (optional)", "更正原因（选填，留作记录）")}
          <input name="reason" maxLength={300} />
        </label>
      )}
      <Problem of={action} />
      <div class="row">
        <button class="primary" disabled={action.isBusy}>
          {isCorrection
            ? t("Make the correction", "确认更正")
            : t("Update the sheet", "更新成绩表")}
        </button>
        <button type="button" onClick={onCancel}>
          {t("Cancel", "取消")}
        </button>
      </div>
    </form>
  );
}

export function Exports({ of }: { of: FinishedTournament }): JSX.Element {
  const files = [
    ["standings.xlsx", t("Grade sheet (xlsx)", "成绩表（xlsx）")],
    ["standings.csv", t("Grade sheet (CSV)", "成绩表（CSV）")],
    ["report.html", t("Report with plots", "带图表的报告")],
    ["sources.zip", t("The sources that played", "参赛的源码")],
  ];
  return (
    <div class="row">
      {files.map(([file, name]) => (
        <a
          key={file}
          class="button"
          href={scoped(
            `${tournamentPath(of.tournament)}/files/${file}?lang=${language()}&revision=${of.revision}`,
          )}
        >
          {name}
        </a>
      ))}
    </div>
  );
}

export function Grading({
  of,
  onChanged,
}: {
  of: FinishedTournament;
  onChanged: () => void;
}): JSX.Element {
  const action = useAction();
  const [typed, setTyped] = useState(of.grades);
  const [proposal, propose] = useState<{ wishes: Wishes; preview: Preview }>();
  useLayoutEffect(() => setTyped(of.grades), [of.grades]);
  const isApplied = typed === of.grades;
  const isFrozen = of.revisions.at(-1)?.published !== null;
  const path = tournamentPath(of.tournament);
  const previewOf = (wishes: Wishes): Promise<Preview> => api("POST", `${path}/preview`, wishes);
  const save = (wishes: object, revision = of.revision): Promise<FinishedTournament> =>
    api<FinishedTournament>("PUT", path, { ...wishes, revision }).finally(onChanged);
  const offer = async (wishes: Wishes): Promise<void> =>
    propose({ wishes, preview: await previewOf(wishes) });

  // What is published is the table in the box.
  const publish = async (isOn: boolean): Promise<boolean> => {
    if (!isOn) return (await save({ is_published: false })).is_published;
    const { warnings } = await previewOf({ grades: typed });
    if (of.roster_changes.length > 0)
      warnings.push(
        t(
          "The roster has changed since this sheet was drawn up.",
          "成绩表生成之后，名单有过改动。",
        ),
      );
    const question = [...warnings, t("Publish it all the same?", "仍要公布吗？")].join("\n\n");
    if (warnings.length > 0 && !confirm(question)) return false;
    return (await save({ grades: typed, is_published: true })).is_published;
  };
  const apply = submitting(action, () =>
    isFrozen ? offer({ grades: typed }) : save({ grades: typed }),
  );
  return (
    <>
      {of.roster_changes.length > 0 && !proposal && (
        <p class="notice warn">
          {t(
            "The roster has changed since this sheet was drawn up. The sheet has not. ",
            "成绩表生成之后，名单有过改动，成绩表保持原样。",
          )}
          <button class="link" onClick={() => action.run(() => offer({ update_roster: true }))}>
            {t("See what would change", "查看会有哪些改动")}
          </button>
        </p>
      )}
      <form class="grading" onSubmit={apply}>
        <label>
          {t(
            "From rank to grade. Each entry reaches from the top down to a rank or a share; absent is for students with no bot.",
            "名次与成绩的对应。每一项写到第几名或前百分之几为止；“其余”是剩下的人，“未提交”是没有程序的学生。",
          )}
          <textarea
            rows={2}
            value={typed}
            onInput={({ currentTarget: { value } }) => {
              setTyped(value);
              propose(undefined);
            }}
            placeholder={gradesExample()}
          />
        </label>
        <div class="row">
          <button class="primary" disabled={isFrozen && isApplied}>
            {isFrozen ? t("Correct the grades", "更正成绩") : t("Apply the grades", "应用成绩")}
          </button>
          <SavedSwitch
            label={t(
              "Each student sees their own result and games",
              "每名学生可以看到自己的成绩和对局",
            )}
            isOn={of.is_published}
            onSave={publish}
          />
        </div>
        <Problem of={action} />
      </form>
      {proposal && (
        <Proposal
          preview={proposal.preview}
          isCorrection={isFrozen}
          onConfirm={(reason) =>
            save({ ...proposal.wishes, reason }, proposal.preview.revision).then(() =>
              propose(undefined),
            )
          }
          onCancel={() => {
            propose(undefined);
            setTyped(of.grades);
          }}
        />
      )}
      {isApplied ? (
        [<Warnings of={of} />, <Exports of={of} />]
      ) : (
        <p class="notice">
          {t(
            "This table is not applied yet. The grades below are still those of the old one.",
            "这张对应表还没有应用，下面仍是按原来的表得出的成绩。",
          )}
        </p>
      )}
    </>
  );
}
