// Who gets which file of a ZIP, for the teacher to check and change before any game.
import type { JSX } from "preact";
import { tournamentPath } from "../league/model";
import type { Choices, TournamentInReview } from "../league/model";
import { api } from "../shared/api";
import { t } from "../shared/language";
import { Problem, submitting, useAction } from "../shared/requests";
import { Estimate } from "./estimate";

interface Row {
  id: string;
  name: string;
  playing: string;
  files: string[];
  doubts: string[];
}

function rowsOf({ bots, absent, rejected, doubts }: TournamentInReview): Row[] {
  const rows = new Map<string, Row>();
  const rowOf = (id: string): Row => {
    const row = rows.get(id) ?? { id, name: "", playing: "", files: [], doubts: [] };
    rows.set(id, row);
    return row;
  };
  for (const { id, name, file } of bots)
    Object.assign(rowOf(id), { name, playing: file, files: [file] });
  for (const { id, name } of absent) rowOf(id).name = name;
  for (const { id, file } of rejected) if (id) rowOf(id).files.push(file);
  for (const { id, message } of doubts) if (id) rowOf(id).doubts.push(message);
  return [...rows.values()].sort((one, other) => one.id.localeCompare(other.id));
}

function Rows({
  rows,
  onPick,
}: {
  rows: Row[];
  onPick: (row: Row, file: string) => void;
}): JSX.Element {
  return (
    <ul class="review">
      {rows.map((row) => (
        <li key={row.id}>
          <label for={`file-${row.id}`}>
            {row.id} {row.name}
          </label>
          <select
            id={`file-${row.id}`}
            value={row.playing}
            disabled={row.files.length === 0}
            onChange={({ currentTarget: { value } }) => onPick(row, value)}
          >
            {row.files.map((file) => (
              <option key={file} value={file}>
                {file}
              </option>
            ))}
            <option value="">{t("no bot", "没有程序")}</option>
          </select>
          {row.doubts.map((doubt) => (
            <p key={doubt} class="notice warn">
              {doubt}
            </p>
          ))}
        </li>
      ))}
    </ul>
  );
}

export function FileReview({
  of,
  onChanged,
}: {
  of: TournamentInReview;
  onChanged: () => void;
}): JSX.Element {
  const action = useAction();
  const path = tournamentPath(of.tournament);
  const choose = (choices: Choices): Promise<unknown> =>
    api("PUT", `${path}/choices`, { choices }).finally(onChanged);
  const allBut = (id: string): Choices =>
    Object.fromEntries(Object.entries(of.choices).filter(([, owner]) => owner !== id));
  const pick = ({ id, files }: Row, file: string): void =>
    action.run(() =>
      choose({
        ...allBut(id),
        ...(file ? { [file]: id } : Object.fromEntries(files.map((each) => [each, null]))),
      }),
    );
  const give = submitting(action, (field) =>
    choose({ ...allBut(field("id").trim()), [field("file")]: field("id").trim() }),
  );
  const post = (verb: string): void =>
    action.run(() => api("POST", `${path}/${verb}`).finally(onChanged));

  const rows = rowsOf(of);
  const chosen = new Set(Object.values(of.choices));
  const needsALook = (row: Row): boolean =>
    row.doubts.length > 0 || !row.playing || chosen.has(row.id);
  const plain = rows.filter((row) => !needsALook(row));
  return (
    <>
      <h2>{t("Check who gets which file", "请核对每名学生的参赛文件")}</h2>
      <p>
        {t(
          `No game has been played yet. Bots: ${of.bots.length}. Students with no bot: ${rows.length - of.bots.length}. Doubts: ${of.doubts.length}.`,
          `比赛还没有开始。共 ${of.bots.length} 个程序，${rows.length - of.bots.length} 名学生没有程序，${of.doubts.length} 处疑问。`,
        )}
      </p>
      {of.doubts.map(
        ({ id, message }) =>
          !id && (
            <p key={message} class="notice warn">
              {message}
            </p>
          ),
      )}
      <Rows rows={rows.filter(needsALook)} onPick={pick} />
      {plain.length > 0 && (
        <details open={plain.length <= 10}>
          <summary>
            {t(`With no doubt (${plain.length})`, `没有疑问的学生（${plain.length}）`)}
          </summary>
          <Rows rows={plain} onPick={pick} />
        </details>
      )}
      <details>
        <summary>{t("Give a file to another student", "把某个文件交给另一名学生")}</summary>
        <form class="row" onSubmit={give}>
          <select name="file" aria-label={t("File", "文件")}>
            {of.files.map((file) => (
              <option key={file} value={file}>
                {file}
              </option>
            ))}
          </select>
          <input
            name="id"
            required
            inputMode="numeric"
            size={12}
            aria-label={t("ID", "学号")}
            placeholder={t("ID", "学号")}
          />
          <button>{t("Give it", "确定")}</button>
        </form>
      </details>
      <Estimate
        key={JSON.stringify(of.choices)}
        path={`${tournamentPath(of.tournament)}/estimate`}
      />
      <Problem of={action} />
      <div class="row">
        <button class="primary" disabled={action.isBusy} onClick={() => post("resume")}>
          {t("Play with these files", "用这些文件开始比赛")}
        </button>
        <button onClick={() => action.run(() => choose(of.choices))}>
          {t("Match with the roster again", "按最新名单重新对应")}
        </button>
        {chosen.size > 0 && (
          <button onClick={() => action.run(() => choose({}))}>
            {t("Undo my choices", "撤销我的更改")}
          </button>
        )}
        <button onClick={() => post("stop")}>{t("Cancel", "取消")}</button>
      </div>
    </>
  );
}
