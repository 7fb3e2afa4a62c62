// The whole screen of a final, the same on a projector, on a phone and in a saved page.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { t } from "../shared/language";
import { BracketScene } from "./bracket_scene";
import { Controls } from "./controls";
import { GameScene } from "./game_scene";
import { useRoom } from "./measure";
import { isPairs } from "./model";
import type { Show } from "./model";
import { OwnPlace } from "./own_place";
import { PodiumScene } from "./podium_scene";
import type { Reel, Source } from "./source";
import { StandingsScene } from "./standings_scene";
import { TitleScene } from "./title_scene";
import { titleOf } from "./words";

function Scene({
  show,
  reel,
  address,
}: {
  show: Show;
  reel?: Reel;
  address?: URL;
}): JSX.Element | null {
  const { scene, game, stages } = show;
  if (scene.kind === "title") return <TitleScene show={show} address={address} />;
  if (scene.kind === "podium") return <PodiumScene show={show} />;
  if (scene.kind === "game") return game && reel ? <GameScene {...{ show, game, reel }} /> : null;
  const stage = stages[scene.stage];
  const isDuel = isPairs(stage) && stage.rounds === 1 && stage.groups[scene.group]?.over;
  return scene.kind === "bracket" || isDuel ? (
    <BracketScene show={show} />
  ) : (
    <StandingsScene show={show} />
  );
}

function noticeOf({ isInterrupted, refusal, show }: Source): string | undefined {
  if (isInterrupted)
    return t("The connection is lost. Reconnecting…", "连接已断开，正在重新连接……");
  if (refusal) return refusal;
  if (show?.failed && show.can_control)
    return t(
      "The computing has stopped. The Teacher page says why.",
      "对局计算已中断，原因见教师页。",
    );
  const isWaiting = show?.ready === false && show.can_control && show.game?.over !== false;
  return isWaiting ? t("The next game is still being computed…", "下一局还在计算中……") : undefined;
}

interface Props {
  source: Source;
  /** Where the hall can follow. */
  address?: URL;
  /** Further buttons. */
  children: ComponentChildren;
}

export function StageView({ source, address, children }: Props): JSX.Element {
  const { show, reel } = source;
  const [ref] = useRoom(); // a screen that turns has other layouts
  useLayoutEffect(() => {
    document.body.classList.add("in-hall");
    return () => document.body.classList.remove("in-hall");
  }, []);
  useEffect(() => {
    if (show) document.title = `${titleOf(show)} · snakepit`;
  });
  useLayoutEffect(() => ref.current?.scrollTo(0, 0), [show?.scene.index]);
  const notice = noticeOf(source);
  return (
    <div class="hall" ref={ref} data-scene={show?.scene.kind} data-index={show?.scene.index}>
      {show && show.you !== null && <OwnPlace show={show} you={show.you} />}
      {show && <Scene key={show.scene.index} {...{ show, reel, address }} />}
      {notice && (
        <p class="hall-notice" role="status">
          {notice}
        </p>
      )}
      {show && (
        <Controls show={show} onCommand={(action) => source.command(action)}>
          {children}
        </Controls>
      )}
    </div>
  );
}
