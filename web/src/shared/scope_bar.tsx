import type { JSX } from "preact";
import { t } from "./language";
import type { Assignment, Term } from "./model";
import { Link, navigate } from "./navigation";
import { useSession } from "./session";

export const assignmentName = ({ name }: Pick<Assignment, "name">): string =>
  name || t("The assignment", "作业");

export const termName = ({ name, term, course }: Term): string =>
  [name, term].filter(Boolean).join(" · ") || t(`Course ${course}`, `课程 ${course}`);

function isAboutOneAssignment({ pathname, searchParams: query }: URL): boolean {
  if (pathname !== "/teacher") return pathname !== "/marks" && pathname !== "/account";
  const ofWholeTerm = ["assignments", "gradebook", "term", "server", "log"];
  return !query.has("tournament") && !ofWholeTerm.includes(query.get("tab") ?? "");
}

/** After a deadline the pages move on, just when the teacher comes to grade. */
export function EarlierAssignment({ tab }: { tab: string }): JSX.Element | null {
  const { course, assignment } = useSession();
  const isOver = ({ deadline }: Assignment): boolean => !!deadline && deadline < Date.now() / 1000;
  const earlier = course.assignments.filter(isOver).at(-1);
  if (!earlier || isOver(assignment)) return null;
  const [shown, other] = [assignment, earlier].map(assignmentName);
  return (
    <p class="notice warn wide unprinted">
      {t(`This is ${shown}, which is not due yet. `, `这里是“${shown}”，还没有截止。`)}
      <Link href={`/teacher?tab=${tab}&assignment=${earlier.assignment}`}>
        {t(`Go to ${other}, whose deadline has passed`, `前往已截止的“${other}”`)}
      </Link>
    </p>
  );
}

/** The choice of term and assignment. A course that has one of each shows nothing here. */
export function ScopeBar({ address }: { address: URL }): JSX.Element | null {
  const { account, terms, term, course } = useSession();
  const tab = address.searchParams.get("tab");
  const page = `${address.pathname}?${tab ? `tab=${encodeURIComponent(tab)}&` : ""}`;
  const offersTerms = terms.length > (term ? 1 : 0);
  const offersAssignments =
    account && course.assignments.length > 1 && isAboutOneAssignment(address);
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
