import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shared/api";
import { t } from "../shared/language";
import type { Assignment, Course, Milestone } from "../shared/model";
import { Problem, submitting, useAction, useResource } from "../shared/requests";
import { useSession } from "../shared/session";
import { deadlineOf, localText } from "../teacher/deadline_form";

interface NumberProps {
  label: string;
  value: number;
  least?: number;
  most: number;
  onChange: (value: number) => void;
}

function NumberField({ label, value, least = 0, most, onChange }: NumberProps): JSX.Element {
  return (
    <label class="switch">
      {label}
      <input
        type="number"
        required
        min={least}
        max={most}
        value={Number.isNaN(value) ? "" : value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

const goalNames = (): Record<Milestone["goal"], string> => ({
  no_faults: t("Never faults", "不出错"),
  lives: t("Stays alive", "存活"),
  scores: t("Reaches a score", "达到分数"),
  beats: t("Beats a house bot", "战胜内置程序"),
});

function usualMilestone(goal: Milestone["goal"], game: Course): Milestone {
  const opponent = game.house_bots.includes("@greedy") ? "@greedy" : game.house_bots[0];
  return {
    no_faults: { goal, amount: 0, against: opponent, percent: 100, points: 20 },
    lives: {
      goal,
      amount: Math.min(100, Number(game.settings.ticks)),
      against: null,
      percent: 90,
      points: 20,
    },
    scores: { goal, amount: 20, against: null, percent: 50, points: 20 },
    beats: { goal, amount: 0, against: opponent, percent: 50, points: 20 },
  }[goal];
}

interface MilestoneProps {
  of: Milestone;
  game: Course;
  /** With nothing, it is taken away. */
  onChange: (milestone?: Milestone) => void;
}

function MilestoneFields({ of, game, onChange }: MilestoneProps): JSX.Element {
  const set = (change: Partial<Milestone>): void => onChange({ ...of, ...change });
  const opponents = new Set([...game.house_bots, ...(of.against ? [of.against] : [])]);
  return (
    <div class="row milestone" role="group" aria-label={goalNames()[of.goal]}>
      <strong>{goalNames()[of.goal]}</strong>
      {of.goal === "lives" && (
        <NumberField
          label={t("Ticks", "秒数")}
          value={of.amount}
          least={1}
          most={Number(game.settings.ticks)}
          onChange={(amount) => set({ amount })}
        />
      )}
      {of.goal === "scores" && (
        <NumberField
          label={t("Score", "得分")}
          value={of.amount}
          least={1}
          most={1_000_000}
          onChange={(amount) => set({ amount })}
        />
      )}
      <select
        aria-label={t("Opponent", "对手")}
        value={of.against ?? ""}
        onChange={(event) => set({ against: event.currentTarget.value || null })}
      >
        {of.goal !== "beats" && <option value="">{t("alone", "独自游戏")}</option>}
        {[...opponents].map((name) => (
          <option key={name} value={name}>
            {t(`against ${name}`, `对 ${name}`)}
          </option>
        ))}
      </select>
      <NumberField
        label={t("% of games", "对局比例 %")}
        value={of.percent}
        least={1}
        most={100}
        onChange={(percent) => set({ percent })}
      />
      <NumberField
        label={t("Points", "分值")}
        value={of.points}
        least={1}
        most={1000}
        onChange={(points) => set({ points })}
      />
      <button type="button" class="link" onClick={() => onChange()}>
        {t("Remove", "移除")}
      </button>
    </div>
  );
}

/** An assignment whose number is 0 is added. */
export function AssignmentForm({
  of,
  onClose,
}: {
  of: Assignment;
  onClose: () => void;
}): JSX.Element {
  const session = useSession();
  const [first] = useState(of);
  const [draft, setDraft] = useState(of);
  const game = useResource<Course>(`/api/course?rules=${draft.rules}`).value ?? session.course;
  const action = useAction();
  const set = (change: Partial<Assignment>): void => setDraft((old) => ({ ...old, ...change }));
  const save = submitting(action, async () => {
    // Only what was changed here, so that another tab's changes stay.
    const wishes = Object.entries(draft).filter(
      ([key, value]) =>
        key !== "assignment" &&
        (!of.assignment ||
          value !== first[key as keyof Assignment] ||
          (key === "deadline" && draft.rules !== first.rules)),
    );
    await (of.assignment
      ? api("PUT", `/api/assignments/${of.assignment}`, Object.fromEntries(wishes))
      : api("POST", "/api/assignments", Object.fromEntries(wishes)));
    session.reload();
    onClose();
  });
  const { milestones } = draft;
  const total = milestones.reduce((sum, each) => sum + each.points, draft.rank_points) || 0;
  return (
    <form class="card prose" onSubmit={save}>
      <div class="row">
        <label class="switch">
          {t("Name", "名称")}
          <input
            required={!of.assignment}
            placeholder={t("such as: Checkpoint", "例如：期中检查")}
            value={draft.name}
            onInput={(event) => set({ name: event.currentTarget.value })}
          />
        </label>
        <label class="switch">
          {t("Ruleset", "规则集")}
          <select
            value={draft.rules}
            onChange={(event) => set({ rules: event.currentTarget.value })}
          >
            {game.offered.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <NumberField
          label={t("Weight in the term", "总评权重")}
          value={draft.weight}
          most={1000}
          onChange={(weight) => set({ weight })}
        />
      </div>
      <div class="row">
        <label class="switch">
          {t("Deadline", "截止时间")}
          <input
            type="datetime-local"
            defaultValue={first.deadline ? localText(first.deadline) : ""}
            onInput={(event) => set({ deadline: deadlineOf(event.currentTarget.value) })}
          />
        </label>
        <NumberField
          label={t("Late days allowed", "允许迟交天数")}
          value={draft.late_days}
          most={14}
          onChange={(days) => set({ late_days: days })}
        />
        {draft.late_days > 0 && (
          <NumberField
            label={t("% off for each", "每天扣除 %")}
            value={draft.late_percent}
            most={100}
            onChange={(percent) => set({ late_percent: percent })}
          />
        )}
      </div>
      <h2>{t(`What gives points: ${total} in all`, `得分项：共 ${total} 分`)}</h2>
      {milestones.map((each, at) => (
        <MilestoneFields
          key={at}
          of={each}
          game={game}
          onChange={(changed) =>
            set({
              milestones: milestones.flatMap((old, index) =>
                index === at ? (changed ?? []) : old,
              ),
            })
          }
        />
      ))}
      <div class="row">
        <span class="muted">{t("Add a milestone", "添加目标")}</span>
        {Object.entries(goalNames()).map(([goal, name]) => (
          <button
            key={goal}
            type="button"
            class="chip"
            onClick={() =>
              set({ milestones: [...milestones, usualMilestone(goal as Milestone["goal"], game)] })
            }
          >
            + {name}
          </button>
        ))}
      </div>
      <div class="row">
        <NumberField
          label={t("Points for the rank", "名次的分值")}
          value={draft.rank_points}
          most={1000}
          onChange={(points) => set({ rank_points: points })}
        />
        <span class="muted">
          {t("With 0, no mark depends on classmates.", "设为 0 时，分数与其他同学无关。")}
        </span>
      </div>
      <Problem of={action} />
      <div class="row">
        <button class="primary" disabled={action.isBusy}>
          {t("Save", "保存")}
        </button>
        <button type="button" onClick={onClose}>
          {t("Cancel", "取消")}
        </button>
      </div>
    </form>
  );
}
