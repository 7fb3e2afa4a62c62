import type { JSX } from "preact";
import { t } from "./language";
import type { Assignment, Term } from "./model";
import { navigate } from "./navigation";
import { useSession } from "./session";

export const assignmentName = ({ name }: Pick<Assignment, "name">): string =>
  name || t("The assignment", "作业");

export const termName = ({ name, term, course }: Term): string =>
  [name, term].filter(Boolean).join(" · ") || t(`Course ${course}`, `课程 ${course}`);

/** The choice of term and assignment. A course that has one of each shows nothing here. */
export function ScopeBar({ address }: { address: URL }): JSX.Element | null {
  const { account, terms, term, course } = useSession();
  const tab = address.searchParams.get("tab");
  const page = `${address.pathname}?${tab ? `tab=${encodeURIComponent(tab)}&` : ""}`;
  const offersTerms = terms.length > (term ? 1 : 0);
  const offersAssignments = account && course.assignments.length > 1;
  if (!offersTerms && !offersAssignments && !term?.is_closed) return null;
  return (
    <div class="row wide unprinted">
      {offersTerms && (
        <select
          aria-label={t("Course and term", "课程与学期")}
          value={term?.course}
          onChange={(event) => location.assign(`${page}course=${event.currentTarget.value}`)}
        >
          {terms.map((each) => (
            <option key={each.course} value={each.course}>
              {termName(each)}
            </option>
          ))}
        </select>
      )}
      {offersAssignments && (
        <select
          aria-label={t("Assignment", "作业")}
          value={course.assignment}
          onChange={(event) => navigate(`${page}assignment=${event.currentTarget.value}`)}
        >
          {course.assignments.map((each) => (
            <option key={each.assignment} value={each.assignment}>
              {assignmentName(each)}
            </option>
          ))}
        </select>
      )}
      {term?.is_closed && (
        <span class="tag warn">
          {t("This term is over, and read-only", "这个学期已结束，只能查看")}
        </span>
      )}
    </div>
  );
}
