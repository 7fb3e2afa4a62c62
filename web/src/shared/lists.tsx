// Lists of students: search, a choice of class, sorting, and a few hundred rows at a time.
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "./language";

const ROWS_AT_ONCE = 200;
const collator = new Intl.Collator("zh", { numeric: true });

export interface Person {
  id: string;
  name: string;
  class: string;
}

export type SortKey = string | number | null | undefined;

export interface Heading<Row> {
  title: string;
  sortBy?: (row: Row) => SortKey;
}

export interface Column<Row> extends Heading<Row> {
  cell: (row: Row) => ComponentChildren;
}

/** What has no value comes last in either direction. */
function compare(one: SortKey, other: SortKey, sign: number): number {
  if (one == null || other == null) return Number(one == null) - Number(other == null);
  if (typeof one === "number" && typeof other === "number") return sign * (one - other);
  return sign * collator.compare(String(one), String(other));
}

interface Props<Row> {
  rows: Row[];
  /** Whom a row is about. */
  people: (row: Row) => Person[];
  headings: Heading<Row>[];
  draw: (row: Row) => JSX.Element;
}

export function List<Row>({ rows, people, headings, draw }: Props<Row>): JSX.Element {
  const [search, setSearch] = useState("");
  const [group, setGroup] = useState("");
  const [order, setOrder] = useState<{ column: number; sign: number }>();
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  const groups = [...new Set(rows.flatMap(people).map((each) => each.class))].filter(Boolean);
  const chosen = groups.includes(group) ? group : "";
  const found = useMemo(() => {
    // An input method may give full-width digits.
    const plain = (text: string): string => text.normalize("NFKC").trim().toLowerCase();
    const wanted = plain(search);
    const fits = (each: Person): boolean =>
      (!chosen || each.class === chosen) &&
      (!wanted || plain(`${each.id} ${each.name} ${each.class}`).includes(wanted));
    const kept = rows.filter((row) => people(row).some(fits));
    const key = order && headings[order.column]?.sortBy;
    return key ? kept.sort((one, other) => compare(key(one), key(other), order.sign)) : kept;
  }, [rows, search, chosen, order]);
  const label = t("Find an ID or a name", "查找学号或姓名");
  const heading = ({ title, sortBy }: Heading<Row>, column: number): JSX.Element => {
    const sign = order?.column === column ? order.sign : 0;
    if (!sortBy) return <th key={column}>{title}</th>;
    return (
      <th key={column} aria-sort={sign ? (sign > 0 ? "ascending" : "descending") : undefined}>
        <button type="button" class="sort" onClick={() => setOrder({ column, sign: -sign || 1 })}>
          {title}
        </button>
      </th>
    );
  };
  return (
    <>
      {(rows.length > 1 || search) && (
        <div class="row">
          <input
            type="search"
            aria-label={label}
            placeholder={label}
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
          {groups.length > 1 && (
            <select
              aria-label={t("Class", "班级")}
              value={chosen}
              onChange={(event) => setGroup(event.currentTarget.value)}
            >
              <option value="">{t("All classes", "所有班级")}</option>
              {groups.sort(collator.compare).map((name) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </select>
          )}
          {found.length < rows.length && (
            <span class="muted">
              {t(`${found.length} of ${rows.length}`, `${rows.length} 项中的 ${found.length} 项`)}
            </span>
          )}
        </div>
      )}
      <div class="scrolls">
        <table>
          <thead>
            <tr>{headings.map(heading)}</tr>
          </thead>
          <tbody>{found.slice(0, limit).map(draw)}</tbody>
        </table>
      </div>
      {found.length > limit && (
        <button type="button" onClick={() => setLimit(limit * 2)}>
          {t(
            `Show more (${found.length - limit} left)`,
            `显示更多（还有 ${found.length - limit} 项）`,
          )}
        </button>
      )}
    </>
  );
}

export const personHeadings = (): Heading<Person>[] => [
  { title: t("ID", "学号"), sortBy: (row) => row.id },
  { title: t("Name", "姓名"), sortBy: (row) => row.name },
  { title: t("Class", "班级"), sortBy: (row) => row.class },
];

interface StudentProps<Row> {
  rows: Row[];
  /** The ID, as a link if it leads anywhere. */
  link: (row: Row) => ComponentChildren;
  columns: Column<Row>[];
}

export function StudentList<Row extends Person>({
  rows,
  link,
  columns,
}: StudentProps<Row>): JSX.Element {
  const draw = (row: Row): JSX.Element => (
    <tr key={row.id}>
      <th scope="row">{link(row)}</th>
      <td>{row.name}</td>
      <td>{row.class}</td>
      {columns.map(({ cell }, at) => (
        <td key={at}>{cell(row)}</td>
      ))}
    </tr>
  );
  return (
    <List
      rows={rows}
      people={(row) => [row]}
      headings={[...personHeadings(), ...columns]}
      draw={draw}
    />
  );
}
