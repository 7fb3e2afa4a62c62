import type { JSX } from "preact";
import { nameOf, partsOf } from "../rulesets/list";
import { List } from "../rulesets/rule_parts";
import { t } from "../shared/language";
import { useSession } from "../shared/session";

const EXAMPLE_ID = "2019101404";

export function RulePage(): JSX.Element {
  const { account, course } = useSession();
  const Rules = partsOf(course.rules).RulePage;
  return (
    <article class="card prose">
      <h1>{t("The rules", "规则")}</h1>
      {Rules ? (
        <Rules course={course} ownId={account?.snake ?? EXAMPLE_ID} />
      ) : (
        <List
          items={Object.entries(course.settings).map(
            ([name, value]) => `${nameOf(name)}: ${value}`,
          )}
        />
      )}
    </article>
  );
}
