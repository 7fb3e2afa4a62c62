import type { JSX } from "preact";
import { dateText, t } from "../shared/language";
import { Problem, usePolling, useResource } from "../shared/requests";

interface Queue {
  broker: string;
  is_connected: boolean;
  waiting: number;
  running: number;
  workers: { name: string; jobs: number; busy: number; played: number }[];
  turned_away: { name: string; release: string }[];
  set_aside: { name: string; cause: string; at: number }[];
}

interface Status {
  release: string;
  jobs: number;
  games_waiting: number;
  games_running: number;
  database_bytes: number;
  free_bytes: number;
  practice_replay_bytes: number;
  replay_quota_bytes: number;
  queue: Queue | null;
}

const REFRESH_MILLISECONDS = 2000;
const LITTLE_ROOM_BYTES = 2 ** 30;

const megabytes = (bytes: number): string => `${Math.round(bytes / 2 ** 20).toLocaleString()} MB`;

const load = (running: number, waiting: number): string =>
  t(`${running} being played, ${waiting} waiting`, `${running} 局进行中，${waiting} 局排队`);

function Table(props: { titles?: string[]; rows: (string | number)[][] }): JSX.Element {
  return (
    <table class="wraps entries">
      {props.titles && (
        <thead>
          <tr>
            {props.titles.map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {props.rows.map((row, at) => (
          <tr key={at}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function troubleWith(queue: Queue): string | undefined {
  if (!queue.is_connected) {
    return t(
      "The broker cannot be reached. Uploads still work, and games wait until it is back.",
      "连不上消息队列。上传不受影响，对局会等到它恢复。",
    );
  }
  if (queue.workers.length > 0) return undefined;
  const command = `snakepit worker --queue ${queue.broker}`;
  return t(
    `There is no worker, so games wait. Start one with: ${command}`,
    `没有工作节点，对局只能排队。请运行：${command}`,
  );
}

function Workers({ queue, release }: { queue: Queue; release: string }): JSX.Element {
  return (
    <section class="card wide">
      <h2>{t("Workers and queue", "工作节点与队列")}</h2>
      <p>
        {queue.broker}: {load(queue.running, queue.waiting)}
      </p>
      <Problem of={{ error: troubleWith(queue) }} />
      {queue.workers.length > 0 && (
        <Table
          titles={[t("Worker", "工作节点"), t("Busy", "占用"), t("Games played", "已完成对局")]}
          rows={queue.workers.map((each) => [
            each.name,
            `${each.busy} / ${each.jobs}`,
            each.played,
          ])}
        />
      )}
      {queue.turned_away.length > 0 && [
        <h3>{t(`Turned away: they need release ${release}`, `被拒绝：版本须为 ${release}`)}</h3>,
        <Table rows={queue.turned_away.map((each) => [each.name, each.release])} />,
      ]}
      {queue.set_aside.length > 0 && [
        <h3>{t("Set aside after failing again and again", "因反复失败而搁置")}</h3>,
        <Table rows={queue.set_aside.map((each) => [dateText(each.at), each.name, each.cause])} />,
        <p class="muted">
          {t(
            "Mend the cause. A tournament can then go on from its own page.",
            "请先排除原因，之后可以在比赛页面上继续比赛。",
          )}
        </p>,
      ]}
    </section>
  );
}

export function ServerStatus(): JSX.Element {
  const loaded = useResource<Status>("/api/status");
  usePolling(loaded, true, REFRESH_MILLISECONDS);
  const status = loaded.value;
  if (!status) return <Problem of={loaded} />;
  const replays = `${megabytes(status.practice_replay_bytes)} / ${megabytes(status.replay_quota_bytes)}`;
  const crowded = t(
    "The disk is nearly full. Once it is, nothing new can be saved.",
    "磁盘快满了。磁盘写满后，新的内容将无法保存。",
  );
  return (
    <>
      <section class="card wide">
        <h1>{t("The server", "服务器")}</h1>
        <Problem of={loaded} />
        <Problem of={{ error: status.free_bytes < LITTLE_ROOM_BYTES ? crowded : undefined }} />
        <Table
          rows={[
            [t("Practice games", "练习对局"), load(status.games_running, status.games_waiting)],
            [t("Database", "数据库"), megabytes(status.database_bytes)],
            [t("Practice replays in it", "其中的练习回放"), replays],
            [t("Free on the disk", "磁盘剩余"), megabytes(status.free_bytes)],
          ]}
        />
        {!status.queue && (
          <p class="muted">
            {t(
              `It plays all games itself, ${status.jobs} at once. With --queue, other machines can.`,
              `所有对局都在本机进行，同时最多 ${status.jobs} 局。使用 --queue 可以交给其他机器。`,
            )}
          </p>
        )}
      </section>
      {status.queue && <Workers queue={status.queue} release={status.release} />}
    </>
  );
}
