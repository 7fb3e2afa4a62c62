// Which form of the input a version is given, where its ruleset has two.
import type { JSX } from "preact";
import { t } from "../shared/language";
import type { Protocol } from "../shared/model";
import { useSession } from "../shared/session";

interface Props {
  protocol: Protocol;
  /** Only for the owner. */
  onChange?: (protocol: Protocol) => void;
}

export function ProtocolChoice({ protocol, onChange }: Props): JSX.Element | null {
  const { settings } = useSession().course;
  if (!settings.has_key || !settings.fit_input) return null;
  const isSix = protocol === "six";
  return (
    <details class="card">
      <summary>
        {isSix
          ? t(
              "It is given six numbers for each snake, without has_key.",
              "输入里每条蛇有 6 个数，没有 has_key。",
            )
          : t(
              "It is given seven numbers for each snake, with has_key.",
              "输入里每条蛇有 7 个数，最后是 has_key。",
            )}
      </summary>
      <p>
        {t(
          "The server tries each upload with both, and keeps the one that it plays better with. Changing it makes a new version with the same code.",
          "每次上传后，服务器会把两种输入都试一遍，采用程序表现更好的那种。更改后会生成一个代码相同的新版本。",
        )}
      </p>
      {onChange && (
        <button onClick={() => onChange(isSix ? "seven" : "six")}>
          {isSix ? t("Give it seven", "改为 7 个数") : t("Give it six", "改为 6 个数")}
        </button>
      )}
    </details>
  );
}
