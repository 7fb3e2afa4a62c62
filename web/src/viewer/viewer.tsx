// The debugger: the same on the Game page and in a replay's own file.
import type { ComponentChildren, JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { partsOf } from "../rulesets/list";
import { t } from "../shared/language";
import { useRemembered } from "../shared/storage";
import { Board } from "./board";
import { Controls } from "./controls";
import { framed } from "./draw";
import type { Marks } from "./draw";
import type { Cell, Film, Frame, Move } from "./film";

import { Inspector, PlainInput, useConsoleLog } from "./inspector";
import type { OverlayCell } from "./overlay";
import { usePlayback } from "./playback";
import { Plots } from "./plots";
import { Standings } from "./standings";
import { Story, deathsAround } from "./story";

const READABLE_SPEED = 10;

/** What a page's own tools get from the viewer. */
export interface Moment {
  /** The position that the followed bot saw for the decision at hand. */
  frame: Frame;
  isPlaying: boolean;
  pause: () => void;
  /** Shows a move on the board, in place of the answer. */
  preview: (move: Move | undefined) => void;
  /** Lays cells over the board, which then shows `frame`. They are shown on no other frame. */
  overlay: (cells: OverlayCell[] | undefined) => void;
}

interface Props {
  film: Film;
  isYours: boolean;
  firstTick?: number;
  original?: Film;
  /** Stands in for the controls while a person steers, and holds the viewer at the newest frame. */
  steering?: ComponentChildren;
  tools?: (moment: Moment) => ComponentChildren;
  /** Across the page, right under the board. */
  wideTools?: (moment: Moment) => ComponentChildren;
}

export function Viewer({
  film,
  isYours,
  firstTick,
  original,
  steering,
  tools,
  wideTools,
}: Props): JSX.Element {
  const playback = usePlayback(film, firstTick ?? film.firstTick, Boolean(steering));
  const [ownColours, setOwnColours] = useRemembered("ownColours", false);
  const [cursor, setCursor] = useState<Cell>();
  const [highlighted, setHighlighted] = useState<number>();
  const [previewed, setPreviewed] = useState<Move>();
  const [laid, setLaid] = useState<{ frame: Frame; cells: OverlayCell[] }>();
  // What lies below the board waits until the board has been painted.
  const [isPainted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  const { seek } = playback;
  // The board shows every tick. Text that changed as fast could not be read, and would cost frames.
  const stride = playback.isPlaying ? Math.ceil(playback.speed / READABLE_SPEED) : 1;
  const tick = Math.max(playback.tick - (playback.tick % stride), film.firstTick);
  const isRunning = playback.isPlaying || Boolean(steering);
  const parts = partsOf(film.start.rules);
  const { InputPanel = PlainInput } = parts;
  const [width, height] = framed(film.start.board);
  useConsoleLog(film, parts, playback.tick, isRunning);

  const { seat } = film.start;
  const decision = film.decisionAt(tick);
  const overlay = useCallback(
    (cells: OverlayCell[] | undefined) =>
      setLaid((old) =>
        old?.frame === decision && old.cells === cells ? old : cells && { frame: decision, cells },
      ),
    [decision],
  );
  const laidCells = laid?.frame === decision && !isRunning ? laid.cells : undefined;
  const showsDecision = previewed !== undefined || laidCells !== undefined;
  const frame = showsDecision ? decision : film.at(tick);
  const scene = showsDecision ? decision : film.at(playback.tick);
  const deaths = deathsAround(film, scene.tick, isRunning);
  const moment: Moment = {
    frame: decision,
    isPlaying: isRunning,
    pause: () => seek(tick),
    preview: setPreviewed,
    overlay,
  };
  const marks: Marks = {
    seat,
    ownColours,
    highlighted,
    cursor,
    overlay: laidCells,
    arrow: previewed ?? (isRunning ? null : frame.turn?.moves[seat]),
    crosses: deaths.map((death) => death.cell),
    ghosts: deaths
      .filter((death) => death.tick <= scene.tick)
      .map((death) => ({ seat: death.seat, snake: film.at(death.tick - 1).snakes[death.seat] })),
  };
  return (
    <div
      class={steering ? "viewer steered" : "viewer"}
      style={{ "--board-shape": String(width / height) }}
    >
      <div class="stage">
        <Board
          scene={scene}
          parts={parts}
          marks={marks}
          label={t(`The board after ${tick} ticks`, `第 ${tick} 秒后的棋盘`)}
          onPoint={steering ? undefined : setCursor}
        />
        {steering || <Controls film={film} playback={{ ...playback, tick }} />}
        <div class="row spread">
          <p class="pointed">
            {frame.input.length > 0 && parts.pointedText?.(film, frame, cursor)}
          </p>
          <label class="switch">
            <input
              type="checkbox"
              checked={ownColours}
              onChange={() => setOwnColours(!ownColours)}
            />
            {t("A colour each", "每条蛇不同颜色")}
          </label>
        </div>
      </div>
      {!steering && wideTools && <div class="wide-tools">{wideTools(moment)}</div>}
      <div class="side">
        <Standings
          film={film}
          frame={frame}
          marks={marks}
          onHighlight={setHighlighted}
          onSeek={seek}
        />
        <Story film={film} tick={tick} isPlaying={isRunning} isYours={isYours} onSeek={seek} />
        {!steering && tools?.(moment)}
        {!steering && <Inspector film={film} frame={decision} />}
      </div>
      {isPainted && (
        <>
          <Plots film={film} original={original} tick={tick} marks={marks} onSeek={seek} />
          <InputPanel
            film={film}
            frame={decision}
            cursor={cursor}
            isPlaying={isRunning}
            isRacing={stride > 1}
            onPoint={setCursor}
          />
        </>
      )}
    </div>
  );
}
