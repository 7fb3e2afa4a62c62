// The debugger: the same on the Game page and in a replay's own file.
import type { ComponentChildren, JSX } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { partsOf } from "../rulesets/list";
import { t } from "../shared/language";
import { useRemembered } from "../shared/storage";
import { Board } from "./board";
import { Controls } from "./controls";
import { framed } from "./draw";
import type { Marks } from "./draw";
import { drawingOf } from "./drawing";
import type { Cell, Film, Frame, Move } from "./film";

import { Inspector, PlainInput, useConsoleLog } from "./inspector";
import type { OverlayCell } from "./overlay";
import { linkTo, usePlayback } from "./playback";
import { Plots } from "./plots";
import { ScoreLine, Standings } from "./standings";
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
  /** Where the page can fetch the film of any seat. It gets a link to that seat at this tick. */
  onFollow?: (seat: number, link: string) => void;
}

function Switch(props: { label: string; state: [boolean, (isOn: boolean) => void] }): JSX.Element {
  const [isOn, set] = props.state;
  return (
    <label class="switch">
      <input type="checkbox" checked={isOn} onChange={() => set(!isOn)} />
      {props.label}
    </label>
  );
}

function Follow({ film, onChoose }: { film: Film; onChoose: (seat: number) => void }): JSX.Element {
  return (
    <label class="switch">
      {t("Follow", "跟随")}
      <select
        value={film.start.seat}
        onChange={(event) => onChoose(Number(event.currentTarget.value))}
      >
        {film.start.snakes.map(({ name }, seat) => (
          <option key={seat} value={seat} label={name} />
        ))}
      </select>
    </label>
  );
}

export function Viewer({
  film,
  isYours,
  firstTick,
  original,
  steering,
  tools,
  wideTools,
  onFollow,
}: Props): JSX.Element {
  const { seat } = film.start;
  const linkedSeat = onFollow && seat;
  const playback = usePlayback(film, firstTick ?? film.firstTick, Boolean(steering), linkedSeat);
  const ownColours = useRemembered("ownColours", true);
  const showsNames = useRemembered("names", true);
  const showsDrawing = useState(true);
  const wasSteered = useRef(false);
  wasSteered.current ||= Boolean(steering);
  const [cursor, setCursor] = useState<Cell>();
  const [highlighted, setHighlighted] = useState<number>();
  const [previewed, setPreviewed] = useState<Move>();
  const [laid, setLaid] = useState<{ frame: Frame; cells: OverlayCell[] }>();
  // The tools, and what lies below the board, wait until the board has been painted.
  const [isPainted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  const hasTools = isPainted && !steering;
  const { seek } = playback;
  // The board shows every tick. Text that changed as fast could not be read, and would cost frames.
  const stride = playback.isPlaying ? Math.ceil(playback.speed / READABLE_SPEED) : 1;
  const tick = Math.max(playback.tick - (playback.tick % stride), film.firstTick);
  const isRunning = playback.isPlaying || Boolean(steering);
  const parts = partsOf(film.start.rules);
  const { InputPanel = PlainInput } = parts;
  const [width, height] = framed(film.start.board);
  useConsoleLog(film, parts, playback.tick, isRunning);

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
  const drawing = showsDrawing[0] ? drawingOf(scene) : undefined;
  const marks: Marks = {
    seat,
    ownColours: ownColours[0],
    names: showsNames[0]
      ? scene.snakes.map((_, each) => film.nameOn(each, scene.tick + 1))
      : undefined,
    highlighted,
    cursor,
    overlay: laidCells ?? drawing?.cells,
    paths: drawing?.paths,
    isRacing: stride > 1,
    arrow: previewed ?? (isRunning ? null : frame.turn?.moves[seat]),
    crosses: deaths.map((death) => death.cell),
    ghosts: deaths
      .filter((death) => death.tick <= scene.tick)
      .map((death) => ({ seat: death.seat, snake: film.at(death.tick - 1).snakes[death.seat] })),
  };
  const written = marks.overlay?.filter(({ cell, text }) => cell === cursor && text).at(-1)?.text;
  return (
    <div
      class={steering ? "viewer steered" : "viewer"}
      style={{ "--board-shape": String(width / height) }}
    >
      <div class="stage">
        <ScoreLine film={film} frame={frame} />
        <Board
          scene={scene}
          parts={parts}
          marks={marks}
          label={t(`The board after ${tick} ticks`, `第 ${tick} 秒后的棋盘`)}
          onPoint={steering ? undefined : setCursor}
        />
        {steering || (
          <Controls film={film} playback={{ ...playback, tick }} wasSteered={wasSteered.current} />
        )}
        <div class="row under-board">
          {onFollow && !steering && film.start.snakes.length > 1 && (
            <Follow film={film} onChoose={(other) => onFollow(other, linkTo(tick, other))} />
          )}
          <Switch label={t("A colour each", "每条蛇不同颜色")} state={ownColours} />
          <Switch label={t("Who is who", "显示名字")} state={showsNames} />
          {film.hasDrawings && <Switch label={t("Drawings", "绘图")} state={showsDrawing} />}
          <p class="pointed">
            {written && <strong>{t(`Drawn here: ${written}. `, `这里画的是 ${written}。`)}</strong>}
            {frame.input.length > 0 && parts.pointedText?.(film, frame, cursor)}
          </p>
        </div>
      </div>
      {hasTools && wideTools && <div class="wide-tools">{wideTools(moment)}</div>}
      <div class="side">
        <Standings
          film={film}
          frame={frame}
          marks={marks}
          onHighlight={setHighlighted}
          onSeek={seek}
        />
        <Story film={film} tick={tick} isPlaying={isRunning} isYours={isYours} onSeek={seek} />
        {hasTools && tools?.(moment)}
        {hasTools && <Inspector film={film} frame={decision} link={{ tick, seat: linkedSeat }} />}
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
