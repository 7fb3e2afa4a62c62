import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shared/api";
import { t } from "../shared/language";
import { Link } from "../shared/navigation";
import { Problem, submitting, useAction } from "../shared/requests";
import { useSession } from "../shared/session";
import { movesOf, waysOutOf } from "../viewer/film";
import type { Frame, Move, Start } from "../viewer/film";
import { MOVE_SIGNS, moveName } from "../viewer/words";

interface AcceptedProps {
  moves: Move[];
  onChange: (moves: Move[]) => void;
}

/** At least one stays ticked. */
export function AcceptedMoves({ moves, onChange }: AcceptedProps): JSX.Element {
  const all = movesOf({ has_shield: useSession().course.has_shield || moves.length > 4 });
  return (
    <>
      <div class="row" role="group" aria-label={t("Moves that pass", "算通过的走法")}>
        {all.map((move) => (
          <label key={move} class="switch" title={moveName(move)}>
            <input
              type="checkbox"
              aria-label={moveName(move)}
              checked={moves.includes(move)}
              disabled={moves.length === 1 && moves[0] === move}
              onChange={() =>
                onChange(all.filter((each) => moves.includes(each) !== (each === move)))
              }
            />
            {MOVE_SIGNS[move]}
          </label>
        ))}
      </div>
      {all.every((move) => moves.includes(move)) && (
        <p class="muted">
          {t(
            "With every move ticked, this only tests that your bot answers at all.",
            "所有走法都算通过时，这个测试只能检查程序有没有正常输出。",
          )}
        </p>
      )}
    </>
  );
}

interface Props {
  match: number;
  start: Start;
  frame: Frame;
}

export function KeepPosition({ match, start, frame }: Props): JSX.Element {
  const safe = waysOutOf(start, frame.snakes[start.seat].heading, frame.turn?.safe ?? []);
  const hasFault = frame.turn?.fault !== undefined;
  const [accepted, setAccepted] = useState(safe.length > 0 ? safe : movesOf(start));
  const [isKept, setKept] = useState(false);
  const action = useAction();
  const keep = submitting(action, async (field) => {
    await api("POST", "/api/positions", { match, tick: frame.tick, accepted, name: field("name") });
    setKept(true);
  });
  if (isKept) {
    return (
      <p class="notice good" role="status">
        {t("Kept. Each new version is now tried on it. ", "已保存。以后每个新版本都会用它测试。")}
        <Link href="/upload">{t("See your tests", "查看测试")}</Link>
      </p>
    );
  }
  if (frame.turn?.safe?.length === 0 && !hasFault) {
    return (
      <p class="notice warn" role="status">
        {t(
          "Every move dies here, so a test could tell nothing. Step back to where there was still a way out, and keep that.",
          "这里怎么走都会死，存为测试说明不了问题。请退回到还有活路的那一秒再保存。",
        )}
      </p>
    );
  }
  return (
    <form class="keep" onSubmit={keep}>
      <p class="muted">{t("Which moves should pass here?", "在这个局面，哪些走法算通过？")}</p>
      <AcceptedMoves moves={accepted} onChange={setAccepted} />
      <div class="row">
        <input
          name="name"
          maxLength={60}
          aria-label={t("Name", "名称")}
          placeholder={t("A name, if you like", "起个名字（可选）")}
        />
        <button class="primary">{t("Keep", "保存")}</button>
      </div>
      <Problem of={action} />
    </form>
  );
}
