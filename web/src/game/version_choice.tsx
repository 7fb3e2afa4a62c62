import type { JSX } from "preact";
import { t } from "../shared/language";
import type { Bot, Version } from "../shared/model";
import { versionName } from "../shared/version_name";

/** Those that compile, the newest first. */
export const playableVersions = (bot: Bot): Version[] =>
  bot.versions.filter((each) => each.compiled).sort((one, other) => other.version - one.version);

interface Props {
  bot: Bot;
  chosen: number;
  label: string;
  onChange: (version: number) => void;
}

/** Nothing, where there is no choice. */
export function VersionChoice({ bot, chosen, label, onChange }: Props): JSX.Element | null {
  const versions = playableVersions(bot);
  if (versions.length < 2) return null;
  return (
    <select
      class="version-choice"
      aria-label={label}
      title={label}
      value={chosen}
      onChange={(event) => onChange(Number(event.currentTarget.value))}
    >
      {versions.map((each) => (
        <option
          key={each.version}
          value={each.version}
          label={
            versionName(each) +
            (each.version === bot.active_version ? t(" (active)", "（参赛中）") : "")
          }
        />
      ))}
    </select>
  );
}
