// The names and colours that students have chosen for the stage, for the teacher to overrule.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Look } from "../final/model";
import { api } from "../shared/api";
import { t } from "../shared/language";
import { StudentList } from "../shared/lists";
import type { Person } from "../shared/lists";
import { Problem, submitting, useAction, usePolling, useResource } from "../shared/requests";
import { SavedSwitch } from "../shared/saved_switch";

interface Dressed extends Person {
  look: Look;
}

interface Looks {
  locked: boolean;
  students: Dressed[];
}

function LookCell({ of, onChanged }: { of: Dressed; onChanged: () => void }): JSX.Element {
  const { name, colour, locked } = of.look;
  const [draft, setDraft] = useState<{ name: string; colour: string | null }>();
  const action = useAction();
  const save = async (change: object): Promise<void> => {
    await api("PUT", `/api/looks?account=${of.id}`, change);
    setDraft(undefined);
    onChanged();
  };
  // With no key, a pressed button could turn into the one that submits while its click is under way.
  const press = (label: string, onClick: () => void): JSX.Element => (
    <button key={label} type="button" class="link" disabled={action.isBusy} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <form class="row look" onSubmit={submitting(action, () => save({ ...draft }))}>
      {draft ? (
        <>
          <input
            aria-label={t("Name on the stage", "出场名字")}
            placeholder={of.look.default_name}
            value={draft.name}
            onInput={({ currentTarget }) => setDraft({ ...draft, name: currentTarget.value })}
          />
          <input
            type="color"
            aria-label={t("Colour", "颜色")}
            value={draft.colour ?? "#808080"}
            onInput={({ currentTarget }) => setDraft({ ...draft, colour: currentTarget.value })}
          />
          <button disabled={action.isBusy}>{t("Save and lock", "保存并锁定")}</button>
          {press(t("Reset and lock", "恢复默认并锁定"), () =>
            action.run(() => save({ name: null, colour: null })),
          )}
          {press(t("Cancel", "取消"), () => setDraft(undefined))}
          <Problem of={action} />
        </>
      ) : (
        <>
          {colour && <span style={{ color: colour }}>●</span>}
          <span class={name === of.look.default_name ? "muted" : ""}>{name}</span>
          {locked && <span class="tag">{t("locked", "已锁定")}</span>}
          {press(t("Change", "修改"), () => setDraft({ name, colour }))}
          {locked && <Unlock id={of.id} onChanged={onChanged} />}
        </>
      )}
    </form>
  );
}

function Unlock({ id, onChanged }: { id: string; onChanged: () => void }): JSX.Element {
  const action = useAction();
  const unlock = (): Promise<void> =>
    api("PUT", `/api/looks?account=${id}`, { locked: false }).then(onChanged);
  return (
    <>
      <button type="button" class="link" onClick={() => action.run(unlock)}>
        {t("Unlock", "解锁")}
      </button>
      <Problem of={action} />
    </>
  );
}

export function LookTable(): JSX.Element {
  const looks = useResource<Looks>("/api/looks/all");
  usePolling(looks, true, 5000);
  if (!looks.value) return <Problem of={looks} />;
  const lockAll = async (locked: boolean): Promise<boolean> =>
    (await api<Looks>("PUT", "/api/looks/all", { locked }).finally(looks.reload)).locked;
  return (
    <div class="side">
      <p class="muted">
        {t(
          "A change shows on the projector at once. Before the final, lock them all and then read them through.",
          "修改会立刻显示在大屏上。建议在决赛前先全部锁定，再检查一遍。",
        )}
      </p>
      <SavedSwitch
        label={t("No student may change theirs", "不允许学生再修改")}
        isOn={looks.value.locked}
        onSave={lockAll}
      />
      <Problem of={looks} />
      <StudentList
        rows={looks.value.students}
        link={({ id }) => id}
        columns={[
          {
            title: t("On the stage", "出场名字和颜色"),
            cell: (row) => <LookCell of={row} onChanged={looks.reload} />,
            sortBy: ({ look }) => (look.name === look.default_name ? null : look.name),
          },
        ]}
      />
    </div>
  );
}
