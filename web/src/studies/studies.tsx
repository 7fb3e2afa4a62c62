// The two questions that take many games: why a version loses, and which values suit it.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { api } from "../shared/api";
import { t } from "../shared/language";
import { Problem, useAction, usePolling, useResource } from "../shared/requests";
import type { Resource } from "../shared/requests";
import { LossReport } from "./losses";
import type { Progress, StudyKind, VersionStudies } from "./model";
import { TuningReport } from "./tuning";

const REFRESH_MILLISECONDS = 1000;

interface Props {
  owner: string;
  isOwn: boolean;
  /** The version that is shown. It compiles. */
  version: number;
  /** Puts a text into the editor, as an edit that is not uploaded yet. Without it, nothing is tuned. */
  onEdit?: (text: string) => void;
  /** Called when positions have been kept as tests. */
  onKeep?: () => void;
}

function progressText(progress: Progress | undefined): string {
  if (!progress) return t("waiting for its turn…", "正在排队……");
  const { games, max_games: most } = progress;
  return {
    playing: t(`${games} of ${most} games played…`, `已打 ${games} 局，共 ${most} 局……`),
    reading: t("reading its earlier games…", "正在分析以前的对局……"),
    searching: t(
      `trying values: ${games} games so far, of ${most} at most…`,
      `正在尝试不同的值：已打 ${games} 局，最多 ${most} 局……`,
    ),
    confirming: t(
      `checking the best on new games: ${games} so far, of ${most} at most…`,
      `正在用新的对局检验最好的值：已打 ${games} 局，最多 ${most} 局……`,
    ),
  }[progress.stage];
}

interface CardProps {
  kind: StudyKind;
  title: string;
  version: number;
  studies: VersionStudies;
  loaded: Resource<unknown>;
  isOwn: boolean;
  /** On the button. None if there is nothing to start. */
  startLabel?: string;
  children: ComponentChildren;
}

function StudyCard(props: CardProps): JSX.Element {
  const { kind, version, studies, loaded } = props;
  const action = useAction();
  const running = studies.running?.kind === kind ? studies.running : null;
  const error = studies[kind]?.error;
  const post = (path: string, body?: object): void =>
    action.run(() => api("POST", path, body).finally(loaded.reload));
  return (
    <section class="card study" aria-label={props.title}>
      <div class="row spread">
        <h2>
          {props.title} <span class="muted">v{version}</span>
        </h2>
        {props.isOwn && running && (
          <button onClick={() => post(`/api/studies/${running.study}/stop`)}>
            {t("Stop", "停止")}
          </button>
        )}
        {props.isOwn && !running && props.startLabel && (
          <button onClick={() => post("/api/studies", { kind, version })}>
            {props.startLabel}
          </button>
        )}
      </div>
      {(!running || running.version !== version) && <Problem of={action} />}
      {running && (
        <div class="notice" role="status">
          {t(`v${running.version}: `, `v${running.version}：`) + progressText(running.progress)}
          <progress value={running.progress?.games ?? 0} max={running.progress?.max_games || 1} />
          <span class="muted">
            {t(
              "It plays for about 15 minutes at most. You can leave this page meanwhile.",
              "最多运行约 15 分钟。期间可以离开这个页面。",
            )}
          </span>
        </div>
      )}
      {running && <Problem of={loaded} />}
      <Problem of={{ error: error && t(`It failed: ${error}`, `没能完成：${error}`) }} />
      {props.children}
    </section>
  );
}

export function Studies({ owner, isOwn, version, onEdit, onKeep }: Props): JSX.Element | null {
  const loaded = useResource<VersionStudies>(
    `/api/bots/${encodeURIComponent(owner)}/versions/${version}/studies`,
  );
  const studies = loaded.value;
  usePolling(loaded, Boolean(studies?.running), REFRESH_MILLISECONDS);
  const cards = useRef<HTMLDivElement>(null);
  const isLoaded = studies !== undefined;
  useEffect(() => {
    if (location.hash === "#why") cards.current?.scrollIntoView();
  }, [isLoaded]);
  if (!studies) return <Problem of={loaded} />;
  const { marks, losses, tuning } = studies;
  const common = { version, studies, loaded, isOwn };
  const canTune = marks.constants.length > 0 && marks.mistakes.length === 0;
  if (!isOwn && !losses?.losses && !tuning?.tuning) return null;
  return (
    <div class="studies" ref={cards}>
      {(isOwn || losses?.losses) && (
        <StudyCard
          {...common}
          kind="losses"
          title={t("Why do I lose?", "我为什么输？")}
          startLabel={losses ? t("Look again", "重新分析") : t("Show me why", "找原因")}
        >
          <LossReport key={losses?.study} study={losses} isOwn={isOwn} onKeep={onKeep} />
        </StudyCard>
      )}
      {onEdit && (isOwn || tuning?.tuning) && (
        <StudyCard
          {...common}
          kind="tuning"
          title={t("Tune my numbers", "自动调参")}
          startLabel={
            canTune ? (tuning ? t("Tune again", "重新调参") : t("Tune", "开始调参")) : undefined
          }
        >
          <TuningReport
            key={tuning?.study}
            marks={marks}
            study={tuning}
            onEdit={isOwn ? onEdit : undefined}
          />
        </StudyCard>
      )}
    </div>
  );
}
