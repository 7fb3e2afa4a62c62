// The course and the assignment that this tab shows. Each request names them, so that a term that
// starts or a deadline that passes cannot send it elsewhere.
const shown: { course?: number; assignment?: number; hasOthers?: boolean } = {};

export function setScope(scope: typeof shown): void {
  Object.assign(shown, scope);
}

const chosen = (name: string): string | null => new URLSearchParams(location.search).get(name);

function withDefaults(
  path: string,
  values: Record<string, string | number | null | undefined>,
): string {
  const address = new URL(path, location.origin);
  for (const [name, value] of Object.entries(values)) {
    if (value && !address.searchParams.has(name)) address.searchParams.set(name, String(value));
  }
  return address.pathname + address.search + address.hash;
}

/** For the API. Only the course's own description may move on to the next assignment. */
export const scoped = (path: string): string =>
  withDefaults(path, {
    course: shown.course ?? chosen("course"),
    assignment: path === "/api/course" ? null : shown.assignment,
  });

/** For our pages, whose addresses stay short until there is a choice. */
export const pageAddress = (path: string): string =>
  withDefaults(path, {
    course: chosen("course") ?? (shown.hasOthers ? shown.course : null),
    assignment: path === "/" ? null : chosen("assignment"),
  });

/** For a key of the browser's storage. */
export const courseSuffix = (): string => ((shown.course ?? 1) > 1 ? `.${shown.course}` : "");
