// A line for each thing that happens in a game, the newest first.
import type { JSX } from "preact";
import { nameOf } from "../rulesets/list";
import { t } from "../shared/language";
import type { Death, Film } from "../viewer/film";
import { faultText } from "../viewer/words";
import type { Actor } from "./cast";
import type { GameEvent } from "./events";

const MOST_LINES = 12;
const SIGNS = { death: "✕", lead: "▲", box: "◆", opened: "★" };

/** A number stands for the name in that seat. */
type Line = (string | number)[];

function deathLine(film: Film, { seat, by_seat, cause, fault }: Death): Line {
  if (by_seat === seat) return [seat, t("ran into itself", "撞到了自己")];
  if (by_seat !== null) {
    const how = cause.startsWith("head") ? t("crashed into", "迎头撞上") : t("ran into", "撞上了");
    return [seat, how, by_seat];
  }
  if (fault) return [seat, faultText({ kind: fault.kind, message: "" })];
  if (cause === "fault") return [seat, t("had a fault", "程序出错")];
  const [english, chinese] = film.start.causes[cause].label;
  return [seat, nameOf(cause, t(`died (${english})`, chinese))];
}

function lineOf(film: Film, event: GameEvent): Line {
  if (event.kind === "death") return deathLine(film, event.death);
  if (event.kind === "lead") return [event.seat, t("takes the lead", "取得领先")];
  const [english, chinese] = event.layer.label;
  if (event.kind === "box") return [t(`A ${english} appears`, `${chinese}出现了`)];
  const gain = event.gain > 0 ? ` +${event.gain}` : "";
  return [event.seat, t(`opens the ${english}`, `打开了${chinese}`) + gain];
}

interface Props {
  film: Film;
  events: GameEvent[];
  actors: Actor[];
}

export function News({ film, events, actors }: Props): JSX.Element {
  // A lead that has been lost again makes way for other news.
  const lead = events.filter(({ kind }) => kind === "lead").at(-1);
  const lines = [...events.entries()].filter(([, each]) => each.kind !== "lead" || each === lead);
  return (
    <ul class="ticker" aria-label={t("What has happened", "赛况")}>
      {lines
        .slice(-MOST_LINES)
        .reverse()
        .map(([key, event]) => (
          <li key={key} data-kind={event.kind}>
            <i aria-hidden>{SIGNS[event.kind]}</i>
            {lineOf(film, event).map((part) =>
              typeof part === "string" ? (
                <span> {part} </span>
              ) : (
                <bdi style={{ color: actors[part].colour }}>{actors[part].name}</bdi>
              ),
            )}
          </li>
        ))}
    </ul>
  );
}
