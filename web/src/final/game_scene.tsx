import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../shared/language";
import type { Frame } from "../viewer/film";
import { Arena } from "./arena";
import { Name, castOf } from "./cast";
import type { Actor } from "./cast";
import { Chronicle, leadersOf, ranksOf } from "./events";
import type { Show } from "./model";
import { News } from "./news";
import { Scoreboard } from "./scoreboard";
import type { Reel } from "./source";
import { placeText, pointsText, roundName, tableName, titleOf } from "./words";

const MOST_WINNERS_NAMED = 3;

function Verdict({ frame, actors }: { frame: Frame; actors: Actor[] }): JSX.Element {
  const winners = leadersOf(frame);
  return (
    <div class="verdict-card" role="status">
      <p>
        {winners.length === 1
          ? t("Winner of this game", "本局获胜")
          : t(`${winners.length} share first place`, `${winners.length} 条蛇并列第一`)}
      </p>
      {winners.length <= MOST_WINNERS_NAMED &&
        winners.map((seat) => <Name key={seat} of={actors[seat]} />)}
      {!frame.ranks && <p>{pointsText(frame.snakes[winners[0]].score)}</p>}
    </div>
  );
}

interface Props {
  show: Show;
  game: NonNullable<Show["game"]>;
  reel: Reel;
}

export function GameScene({ show, game, reel }: Props): JSX.Element {
  const { film } = reel;
  const stage = show.stages[show.scene.stage];
  const actors = useMemo(
    () => game.seats.map(castOf(show, stage.groups[show.scene.group] ?? game.seats)),
    [show],
  );
  const chronicle = useMemo(() => new Chronicle(film), [film]);
  const [reached, setReached] = useState(reel.tick);
  const [isSlow, setSlow] = useState(false);
  const tick = Math.min(reached, reel.tick);
  const frame = film.at(tick);
  const isOver = game.over && tick === reel.tick;
  const { ticks } = film.start.settings;
  const own = actors.findIndex(({ isYou }) => isYou);
  const onReach = (next: number, slow: boolean): void => {
    setReached(next);
    setSlow(slow);
  };
  return (
    <div class="game-scene" data-tick={tick} data-few={actors.length <= 8 || undefined}>
      <div class="scene-head">
        <h1>{show.kind === "final" ? tableName(stage, show.scene.group) : titleOf(show)}</h1>
        <span>{roundName(show)}</span>
        <span class="clock">
          {game.speed !== 1 && <small>×{game.speed}</small>}
          <b>{tick}</b>
          {typeof ticks === "number" && ` / ${ticks}`}
        </span>
      </div>
      <Arena {...{ reel, actors, chronicle, onReach }}>
        {isOver && <Verdict frame={frame} actors={actors} />}
        {!isOver && isSlow && game.playing && (
          <p class="flag slow-motion">{t("Slow motion", "慢动作")}</p>
        )}
        {!game.over && !game.playing && (
          <p class="flag calm">
            {tick === film.firstTick ? t("Ready", "准备") : t("Paused", "已暂停")}
          </p>
        )}
      </Arena>
      {own >= 0 && (
        <p class="own-score">
          {t("This game: ", "本局：")}
          <b>{placeText(ranksOf(frame)[own], actors.length)}</b>
          {` · ${pointsText(frame.snakes[own].score)}`}
          {frame.snakes[own].body.length === 0 && t(" · dead", " · 已阵亡")}
        </p>
      )}
      <News film={film} events={chronicle.until(tick)} actors={actors} />
      <Scoreboard frame={frame} actors={actors} />
    </div>
  );
}
