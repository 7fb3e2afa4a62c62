// An entry of the teachers' log, as a sentence.
import type { Choices } from "../league/model";
import { deadlineText, t } from "../shared/language";
import { nameOf } from "../rulesets/list";

/** Each action has a few of these. */
export interface Details {
  id?: string;
  to?: string;
  name?: string;
  students?: number;
  rules?: string;
  bots?: number;
  settings?: Record<string, unknown>;
  open_sign_up?: boolean;
  ladder?: boolean;
  languages?: string[];
  bot_hosts?: string[];
  deadline?: number | null;
  tournament?: number;
  from_zip?: boolean;
  games?: number;
  seats?: number;
  seed?: number;
  choices?: Choices;
  grades?: string;
  is_published?: boolean;
  update_roster?: boolean;
  revision?: number;
  lines_changed?: number;
  reason?: string;
  file?: string;
  assignment_name?: string;
  mark?: number | null;
  classes?: string[] | null;
  is_closed?: boolean;
  term?: string;
  veterans?: number;
  final?: number;
  is_one_off?: boolean;
  colour?: string | null;
  locked?: boolean;
}

const joined = (parts: unknown[]): string => parts.filter(Boolean).join(t("; ", "；"));

function valueText(value: unknown): string {
  if (typeof value === "boolean") return value ? t("on", "开") : t("off", "关");
  return JSON.stringify(value);
}

function courseText(details: Details): string {
  const { rules, bots, settings, open_sign_up: isOpen, ladder, deadline } = details;
  const [languages, hosts] = [details.languages, details.bot_hosts].map((list) => list?.join(", "));
  const values = Object.entries(settings ?? {}).map(
    ([name, value]) => `${nameOf(name)}: ${valueText(value)}`,
  );
  return joined([
    rules && t(`switched to the ruleset ${rules}`, `改用了 ${rules} 规则`),
    bots && t(`carried over the bots of ${bots} accounts`, `转入了 ${bots} 个账号的程序`),
    deadline &&
      t(
        `set the deadline to ${deadlineText(deadline)}`,
        `把截止时间设为 ${deadlineText(deadline)}`,
      ),
    deadline === null && t("cleared the deadline", "清除了截止时间"),
    isOpen === true && t("opened sign-up to anyone", "允许任何人注册"),
    isOpen === false && t("made sign-up need a code", "改为凭注册码注册"),
    ladder === true && t("started the ladder", "开启了天梯"),
    ladder === false && t("paused the ladder", "暂停了天梯"),
    languages && t(`allowed uploads in ${languages}`, `把允许上传的语言设为 ${languages}`),
    hosts && t(`allowed web bots on ${hosts}`, `允许访问 ${hosts} 上的程序`),
    hosts === "" && t("allowed no web bots", "不再允许网络程序"),
    settings &&
      t(`changed the settings (${joined(values)})`, `修改了规则设置（${joined(values)}）`),
  ]);
}

function gradingText(details: Details): string {
  const { tournament, grades, revision, lines_changed: lines, reason } = details;
  const deeds = joined([
    lines !== undefined &&
      t(
        `made revision ${revision}, in which ${lines} of the lines differ`,
        `更正为第 ${revision} 版，有 ${lines} 行改动`,
      ),
    grades && t(`set the grades to “${grades}”`, `把成绩对应表设为“${grades}”`),
    grades === "" && t("left the table of grades empty", "没有设置成绩对应表"),
    details.update_roster && t("brought in the present roster", "按最新名单更新了成绩表"),
    details.is_published === true && t("published the sheet", "公布了成绩"),
    details.is_published === false && t("hid the sheet from students", "撤回了公布"),
    reason && t(`the reason: ${reason}`, `原因：${reason}`),
  ]);
  return t(
    `in tournament ${tournament}, ${deeds || "changed nothing"}`,
    `比赛 ${tournament}：${deeds || "没有改动"}`,
  );
}

function choicesText(choices: Choices): string {
  const each = Object.entries(choices).map(([file, id]) =>
    id
      ? t(`${file} plays for ${id}`, `${file} 代表 ${id} 参赛`)
      : t(`${file} is left out`, `${file} 不参赛`),
  );
  return joined(each) || t("no choices of the teacher's", "没有手动更改");
}

export function actionText(action: string, details: Details): string {
  const { id, to, students, deadline, tournament, games, seats, seed, file } = details;
  const student = [id, details.name].filter(Boolean).join(" ");
  const zip = details.from_zip ? t(" from a ZIP", "（来自 ZIP）") : "";
  const work = details.assignment_name || details.name || t("the assignment", "作业");
  const role = details.classes
    ? t(`an assistant for ${joined(details.classes)}`, `${joined(details.classes)} 的助教`)
    : t("a teacher", "教师");
  const show = details.is_one_off
    ? t(`one-off game ${details.final}`, `表演赛 ${details.final}`)
    : t(`final ${details.final}`, `决赛 ${details.final}`);
  const look = joined([details.name, details.colour, details.locked && t("locked", "已锁定")]);
  const sentences: Record<string, (() => string) | undefined> = {
    use_teacher_link: () => t("used the teacher's link", "使用了教师链接"),
    change_course: () =>
      courseText(details) || t("changed nothing in the course", "没有改动课程设置"),
    add_students: () =>
      id
        ? t(`put ${id} on the roster`, `把 ${id} 加入了名单`)
        : t(`added or updated students: ${students}`, `添加或更新了 ${students} 名学生`),
    remove_student: () => t(`took ${student} off the roster`, `把 ${student} 从名单中移除`),
    correct_id: () => t(`corrected the ID ${id} to ${to}`, `把学号 ${id} 更正为 ${to}`),
    reset_password: () => t(`reset the password of ${id}`, `重置了 ${id} 的密码`),
    extend: () =>
      (details.assignment_name ? work + t(": ", "：") : "") +
      (deadline
        ? t(
            `gave ${id} an extension until ${deadlineText(deadline)}`,
            `把 ${id} 延期至 ${deadlineText(deadline)}`,
          )
        : t(`took back the extension of ${id}`, `取消了 ${id} 的延期`)),
    start_tournament: () =>
      t(
        `started tournament ${tournament}${zip}: ${games} games each, up to ${seats} at a table, seed ${seed}`,
        `开始了比赛 ${tournament}${zip}：各赛 ${games} 局，每桌最多 ${seats} 个，种子 ${seed}`,
      ),
    choose_files: () =>
      t(
        `matched the files of tournament ${tournament} anew: `,
        `重新对应了比赛 ${tournament} 的文件：`,
      ) + choicesText(details.choices ?? {}),
    approve_files: () =>
      t(`approved the files of tournament ${tournament}`, `确认了比赛 ${tournament} 的文件`),
    stop_tournament: () => t(`stopped tournament ${tournament}`, `停止了比赛 ${tournament}`),
    resume_tournament: () => t(`resumed tournament ${tournament}`, `继续了比赛 ${tournament}`),
    create_final: () =>
      t(
        `set up ${show}: ${details.bots} bots, seed ${seed}`,
        `创建了${show}：${details.bots} 个程序，种子 ${seed}`,
      ),
    remove_final: () => t(`deleted ${show}`, `删除了${show}`),
    set_look: () =>
      t(`set how ${id} looks on the stage: ${look}`, `设置了 ${id} 的出场形象：${look}`),
    lock_looks: () =>
      details.locked
        ? t("locked all names and colours", "锁定了所有名字和颜色")
        : t("let students change their names and colours", "允许学生修改名字和颜色"),
    add_assignment: () => t(`added ${work}`, `添加了${work}`),
    change_assignment: () =>
      t(`changed ${work}; its deadline is `, `修改了${work}；截止时间：`) +
      (deadline ? deadlineText(deadline) : t("not set", "未设置")),
    remove_assignment: () => t(`deleted ${work}`, `删除了${work}`),
    start_marking: () => t(`began to mark ${work}`, `开始为${work}评分`),
    adjust_mark: () =>
      details.mark === null
        ? t(
            `wrote on the mark of ${id} for ${work}, with no override`,
            `批注了 ${id} 的${work}分数，没有改分`,
          )
        : t(
            `set the mark of ${id} for ${work} to ${details.mark}: ${details.reason}`,
            `把 ${id} 的${work}分数改为 ${details.mark}：${details.reason}`,
          ),
    publish_marks: () =>
      details.is_published
        ? t(`published the marks for ${work}`, `公布了${work}的分数`)
        : t(`hid the marks for ${work}`, `撤回了${work}的分数`),
    check_copies: () => t("checked for copied bots", "检查了雷同的程序"),
    download: () => t(`downloaded ${file}`, `下载了 ${file}`),
    invite: () => t(`made a link for ${role}`, `生成了邀请链接：${role}`),
    withdraw_invitation: () => t("withdrew a link", "撤回了一个邀请链接"),
    accept_invitation: () => t("joined by a link", "通过邀请链接加入"),
    change_staff: () => t(`made ${id} ${role}`, `把 ${id} 设为${role}`),
    dismiss: () => t(`took ${id} off the staff`, `把 ${id} 移出了教学团队`),
    start_term: () =>
      t(
        `started this term, with earlier bots as opponents: ${details.veterans}`,
        `开始了这个学期，带入 ${details.veterans} 个往届程序作为对手`,
      ),
    change_term: () =>
      details.is_closed === undefined
        ? t(
            `named the course ${joined([details.name, details.term])}`,
            `把课程命名为 ${joined([details.name, details.term])}`,
          )
        : details.is_closed
          ? t("ended the term", "结束了这个学期")
          : t("reopened the term", "重新开放了这个学期"),
    grade_tournament: () => gradingText(details),
    export: () =>
      tournament
        ? t(`downloaded ${file} of tournament ${tournament}`, `下载了比赛 ${tournament} 的 ${file}`)
        : t("downloaded all students' sources", "下载了全部学生的源码"),
  };
  return sentences[action]?.() ?? action;
}
