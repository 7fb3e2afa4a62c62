// How long a tournament would take, before it starts.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../shared/api";
import { language, t } from "../shared/language";
import { messageOf } from "../shared/requests";

const ASK_MILLISECONDS = 700;
const LONG_SECONDS = 3600;

interface Answer {
  is_pending: boolean;
  seconds: number;
  low: number;
  high: number;
  games: number;
  cores: number;
  with_more_cores: { cores: number; seconds: number }[];
}

function spanText(seconds: number): string {
  if (seconds < 100) return t(`${Math.ceil(seconds)} s`, `${Math.ceil(seconds)} 秒`);
  const minutes = Math.round(seconds / 60);
  if (minutes < 100) return t(`${minutes} min`, `${minutes} 分钟`);
  const hours = (seconds / 3600).toFixed(1);
  return t(`${hours} h`, `${hours} 小时`);
}

function answerText({ seconds, low, high, games, with_more_cores: more, cores }: Answer): string {
  const [likely, least, most] = [seconds, low, high].map(spanText);
  const range = least === most ? "" : t(` (${least} to ${most})`, `（${least} 至 ${most}）`);
  const gains = more.map((each) =>
    t(
      `${spanText(each.seconds)} with ${each.cores}`,
      `${each.cores} 个核心约 ${spanText(each.seconds)}`,
    ),
  );
  return (
    t(
      `It should take about ${likely}${range}, for some ${games} games.`,
      `预计需要约 ${likely}${range}，约 ${games} 局。`,
    ) +
    (seconds < 100
      ? ""
      : t(
          ` Cores now: ${cores}. Workers could make that ${gains.join(", ")}.`,
          `现有 ${cores} 个核心。增加工作机后：${gains.join("，")}。`,
        ))
  );
}

/** With `wishes` it is asked for by POST. */
export function Estimate({ path, wishes }: { path: string; wishes?: object }): JSX.Element {
  const [state, setState] = useState<{ answer?: Answer; error?: string }>({});
  useEffect(() => {
    let isWanted = true;
    const ask = (): void => {
      if (!isWanted) return;
      api<Answer>(wishes ? "POST" : "GET", path, wishes).then(
        (answer) => {
          if (answer.is_pending) setTimeout(ask, ASK_MILLISECONDS);
          else if (isWanted) setState({ answer });
        },
        (error) => isWanted && setState({ error: messageOf(error) }),
      );
    };
    setState({});
    setTimeout(ask, ASK_MILLISECONDS); // not at each key
    return () => (isWanted = false);
  }, [path, JSON.stringify(wishes), language()]);
  const { answer, error } = state;
  if (answer) {
    return (
      <p class={answer.seconds > LONG_SECONDS ? "notice warn" : "notice"}>{answerText(answer)}</p>
    );
  }
  return (
    <p class="muted">
      {error
        ? t(`No estimate of its time: ${error}`, `无法估计用时：${error}`)
        : t("Playing a few games to see how long it will take…", "正在试打几局，估计所需时间……")}
    </p>
  );
}
