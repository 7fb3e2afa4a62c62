// Steps through the move that the viewer shows.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../shared/language";
import type { Match } from "../shared/model";
import { useAddress } from "../shared/navigation";
import { Problem } from "../shared/requests";
import type { Film } from "../viewer/film";
import { linkTo } from "../viewer/playback";
import type { Moment } from "../viewer/viewer";
import { FindingNote } from "./finding_note";
import { HeatMap } from "./heat_map";
import type { Grid, Opening } from "./model";
import { Outcome } from "./outcome";
import { SourceView } from "./source_view";
import { StepControls } from "./step_controls";
import { useStepper } from "./stepper";
import type { Stepper } from "./stepper";
import { Variables } from "./variables";

interface Props {
  match: Match;
  film: Film;
  moment: Moment;
}

function gridName({ name, function: owner }: Pick<Grid, "name" | "function">): string {
  return owner ? t(`${name} in ${owner}`, `${owner} 里的 ${name}`) : name;
}

function GridChoice({ grids, stepper }: { grids: Grid[]; stepper: Stepper }): JSX.Element {
  const [owner, name] = stepper.grid.split("/");
  const isAway = stepper.grid !== "" && !grids.some(({ key }) => key === stepper.grid);
  const none =
    grids.length > 0
      ? t("None", "不显示")
      : t("No board-sized array here", "此处没有棋盘大小的数组");
  return (
    <label class="switch">
      {t("Heat map", "热力图")}
      <select
        value={stepper.grid}
        onChange={({ currentTarget }) => {
          stepper.chooseGrid(currentTarget.value);
          currentTarget.blur(); // so that the keys step again
        }}
      >
        <option value="">{none}</option>
        {grids.map((grid) => (
          <option key={grid.key} value={grid.key}>
            {gridName(grid)}
          </option>
        ))}
        {isAway && <option value={stepper.grid}>{gridName({ name, function: owner })}</option>}
      </select>
    </label>
  );
}

/** `undefined` takes the panel out of the address. */
function replaceAddress(link: string, place: Opening | undefined): void {
  const address = new URL(link);
  const values = { debug: place && 1, line: place?.line, step: place?.step };
  for (const [name, value] of Object.entries(values)) {
    if (value) address.searchParams.set(name, String(value));
    else address.searchParams.delete(name);
  }
  history.replaceState(null, "", address);
}

/** Browsers refuse many changes in a short time, as a key that is held down would make. */
const ADDRESS_DELAY_MS = 300;

/** So that a reload comes back to this step. */
function useStepInAddress(stepper: Stepper, tick: number | undefined, seat: number): void {
  const { shown, opening } = stepper;
  const linked = tick === opening.tick ? opening : undefined;
  const step = (shown?.tick === tick ? shown?.step?.step : undefined) ?? linked?.step;
  useLayoutEffect(() => {
    const write = (): void => replaceAddress(linkTo(tick, seat), { line: linked?.line, step });
    const timer = setTimeout(write, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [tick, step]);
}

function Panel(props: Props & { opening: Opening; onClose: () => void }): JSX.Element {
  const { match, film, moment, opening, onClose } = props;
  const { tick } = moment.frame;
  const followed = moment.isPlaying ? undefined : tick;
  const stepper = useStepper(match, film.start.seat, followed, opening);
  useStepInAddress(stepper, followed, film.start.seat);
  const { shown } = stepper;
  const step = shown?.step;
  const isCurrent = shown !== undefined && shown.tick === followed;
  const movedOn = (shown?.tick ?? tick) + 1;
  const grid = step?.grids.find(({ key }) => key === stepper.grid);
  const panel = useRef<HTMLElement>(null);
  const hasSource = shown !== undefined;
  useLayoutEffect(() => panel.current?.scrollIntoView({ block: "nearest" }), [hasSource, opening]);

  const waiting = moment.isPlaying
    ? t("Pause the game to step through a move.", "暂停对局后才能单步执行。")
    : !stepper.error && t("Running this move again…", "正在重新运行这一步……");
  return (
    <section
      ref={panel}
      class={`card debugger ${hasSource ? "loaded" : ""} ${isCurrent ? "" : "stale"}`}
      aria-label={t("Step through this move", "单步执行这一回合")}
      aria-busy={stepper.isBusy}
    >
      <div class="row">
        <h2>{t(`The move on tick ${movedOn}`, `第 ${movedOn} 秒的这一回合`)}</h2>
        <span class="muted debugged-file" role="status">
          {isCurrent
            ? t(
                `${shown.trace.file_name}, version ${shown.trace.version}`,
                `${shown.trace.file_name}，版本 ${shown.trace.version}`,
              )
            : waiting}
        </span>
        {step && <GridChoice grids={step.grids} stepper={stepper} />}
        <button onClick={onClose}>{t("Close", "关闭")}</button>
      </div>
      <Problem of={stepper} />
      {stepper.error && !step && (
        <p>
          <button onClick={() => stepper.load(tick)}>{t("Try again", "重试")}</button>
        </p>
      )}
      {shown && (
        <>
          <Outcome trace={shown.trace} />
          {step && shown.found && (
            <FindingNote found={shown.found} step={step} trace={shown.trace} stepper={stepper} />
          )}
          {step && <StepControls step={step} trace={shown.trace} stepper={stepper} />}
          <div class={stepper.grid ? "debugger-panes with-heat" : "debugger-panes"}>
            <SourceView trace={shown.trace} step={step} run={(command) => stepper.run(command)} />
            {step && <Variables step={step} stepper={stepper} />}
            {isCurrent && grid?.cells && (
              <HeatMap
                key={grid.key}
                grid={grid}
                numbers={grid.cells}
                film={film}
                moment={moment}
              />
            )}
            {isCurrent && step && stepper.grid && !grid && (
              <p class="muted heat-map">
                {t("That array does not exist at this step.", "在这一步，这个数组不存在。")}
              </p>
            )}
          </div>
          <p class="muted debugger-help">
            {t(
              "The marked line runs next. 2/5 means that a line has run 2 of its 5 times. Click a line to run to it, or its ↶ to go back. Keys: S step, N over, O out, E end; Shift goes back.",
              "高亮的一行即将执行。每行左边是“已执行次数/这一回合的总次数”。点击一行可以运行到那里，点 ↶ 可以退回到那里。按键：S 下一步，N 跳过，O 跳出，E 结尾；按住 Shift 则反向。",
            )}
          </p>
        </>
      )}
    </section>
  );
}

const OPEN_EVENT = "snakepit-open-debugger";

const hasMoves = (film: Film): boolean => Boolean(film.end) && film.newestTick > film.firstTick;

/** It stands beside the board, where it is seen with no scrolling. */
export function DebugButton({ film }: { film: Film }): JSX.Element | null {
  if (film.end && !hasMoves(film)) return null;
  return (
    <div class="card debug-offer">
      <button disabled={!film.end} onClick={() => dispatchEvent(new Event(OPEN_EVENT))}>
        {t("Step through this move", "单步执行这一回合")}
      </button>
      <span class="muted">
        {film.end
          ? t("See which lines ran, and their variables.", "看看执行了哪些行，变量的值是什么。")
          : t("Ready when the game has ended.", "对局结束后即可使用。")}
      </span>
    </div>
  );
}

const countIn = (text: string | null): number | undefined =>
  /^[1-9]\d{0,8}$/.test(text ?? "") ? Number(text) : undefined;

export function Debugger(props: Props): JSX.Element | null {
  const { match, film, moment } = props;
  const { searchParams } = useAddress();
  const link = searchParams.get("debug") === "1" ? searchParams.toString() : undefined;
  const [opened, setOpened] = useState<Opening>();
  useLayoutEffect(() => {
    if (link === undefined) return;
    // Pausing again would lose a linked tick that has not arrived yet.
    if (moment.isPlaying) moment.pause();
    const [line, step] = ["line", "step"].map((name) => countIn(searchParams.get(name)));
    setOpened({ line, step });
  }, [link]);

  useLayoutEffect(() => {
    const open = (): void => {
      moment.pause();
      setOpened((old) => ({ ...old }));
    };
    addEventListener(OPEN_EVENT, open);
    return () => removeEventListener(OPEN_EVENT, open);
  });

  const close = (): void => {
    setOpened(undefined);
    replaceAddress(location.href, undefined);
    scrollTo(0, 0);
  };
  if (!opened || !hasMoves(film)) return null;
  const key = [match.match, film.start.seat, opened.line].join();
  return <Panel key={key} {...props} opening={opened} onClose={close} />;
}
