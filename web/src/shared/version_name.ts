import type { Version } from "./model";

export const versionName = ({ version, label }: Version): string =>
  label ? `v${version} · ${label}` : `v${version}`;
