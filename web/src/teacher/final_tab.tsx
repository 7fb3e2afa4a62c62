import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../shared/language";
import { Problem, usePolling, useResource } from "../shared/requests";
import { EarlierAssignment } from "../shared/scope_bar";
import { useSession } from "../shared/session";
import { FinalList } from "./final_list";
import { LookTable } from "./final_looks";
import type { ListedFinal } from "./final_model";
import { OneOffGame } from "./final_one_off";
import { FinalPrizes } from "./final_prizes";
import { FinalSetup } from "./final_setup";

/** Its content asks the server for nothing until it is opened. */
function FoldedCard(props: { title: string; children: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <section class="card wide">
      <details class="folded" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{props.title}</summary>
        {isOpen && props.children}
      </details>
    </section>
  );
}

export function FinalTab({ query }: { query: URLSearchParams }): JSX.Element {
  const isClosed = useSession().term?.is_closed;
  const list = useResource<{ finals: ListedFinal[] }>("/api/finals");
  const all = list.value?.finals;
  const isComputing = all?.some(({ computing }) => computing.state === "running");
  usePolling(list, !!all?.some(({ status }) => status !== "over"), isComputing ? 1000 : 5000);
  const awarded = all?.find(({ id }) => id === Number(query.get("prizes")));
  if (awarded) return <FinalPrizes of={awarded} />;
  if (!all) return <Problem of={list} />;
  const setup = <FinalSetup onCreated={list.reload} />;
  return (
    <>
      <EarlierAssignment tab="final" />
      <Problem of={list} />
      {(all.length > 0 || isClosed) && <FinalList all={all} onChanged={list.reload} />}
      {!isClosed && (
        <>
          {all.some(({ kind }) => kind === "final") ? (
            <FoldedCard key={all[0].id} title={t("Another final", "再办一场决赛")}>
              {setup}
            </FoldedCard>
          ) : (
            <section class="card wide">
              <h1>{t("The final, live on a projector", "在投影上举行现场决赛")}</h1>
              {setup}
            </section>
          )}
          <FoldedCard title={t("A one-off game, for a lecture", "表演赛：在课上演示一局")}>
            <OneOffGame />
          </FoldedCard>
          <FoldedCard title={t("The students' names and colours", "学生的出场名字和颜色")}>
            <LookTable />
          </FoldedCard>
        </>
      )}
    </>
  );
}
