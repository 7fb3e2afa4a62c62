import type { JSX } from "preact";
import { lastTable, openGame } from "../game/table";
import { dateText, t } from "../shared/language";
import type { Account, ClassBot } from "../shared/model";
import { Link } from "../shared/navigation";
import { Problem, useAction, useResource } from "../shared/requests";

export function ClassPage({ account }: { account: Account }): JSX.Element {
  const list = useResource<{ bots: ClassBot[] }>("/api/bots");
  const action = useAction();
  const challenge = (id: string): void =>
    action.run(() =>
      openGame("/api/matches", { ...lastTable(account.id), opponents: [id], random: 0 }),
    );
  return (
    <section class="card prose">
      <h1>{t("The class's bots", "全班的程序")}</h1>
      <p class="muted">
        {list.value?.bots.length === 0
          ? t("Nobody has uploaded a bot yet.", "还没有人上传程序。")
          : t("In order of ID. They are not ranked.", "按学号排列，不是排名。")}
      </p>
      <Problem of={action.error ? action : list} />
      <div class="scrolls">
        <table>
          <tbody>
            {list.value?.bots.map(({ id, name, active_version: version, created }) => (
              <tr key={id} class={id === account.id ? "own" : ""}>
                <th scope="row">{id}</th>
                <td>{name}</td>
                <td>v{version}</td>
                <td>{dateText(created)}</td>
                <td>
                  <button class="link" onClick={() => challenge(id)}>
                    {t("Play against it", "与它对战")}
                  </button>
                </td>
                <td>
                  {account.is_teacher && (
                    <Link href={`/upload?account=${id}`}>{t("Source", "源码")}</Link>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
