import type { Version } from "./model";

export const versionName = ({ version, label }: Version): string =>
  label ? `v${version} · ${label}` : `v${version}`;

export const endingOf = (fileName: string): string => /\.[^.]*$/.exec(fileName)?.[0] ?? "";

/** The step debugger, the tuner and the search for mistakes in a source know only these. */
export const canStepThrough = ({ file_name: name }: { file_name: string }): boolean =>
  [".c", ".cpp"].includes(endingOf(name));
