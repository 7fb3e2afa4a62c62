import type { JSX } from "preact";
import { t } from "../shared/language";
import { useSession } from "../shared/session";
import { ClassicRules } from "./classic_rules";
import { ZoneRules } from "./zone_rules";

const EXAMPLE_ID = "2019101404";

export function RulePage(): JSX.Element {
  const { account, course } = useSession();
  const Rules = course.rules === "zone" ? ZoneRules : ClassicRules;
  return (
    <article class="card prose">
      <h1>{t("The rules", "规则")}</h1>
      <Rules course={course} ownId={account?.snake ?? EXAMPLE_ID} />
    </article>
  );
}
