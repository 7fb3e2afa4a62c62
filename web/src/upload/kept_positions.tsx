// The reader's kept positions, and how one version does on them.
import type { JSX } from "preact";
import { CloseUp } from "../game/close_up";
import { AcceptedMoves } from "../game/keep_position";
import { api } from "../shared/api";
import { t } from "../shared/language";
import type { KeptPosition } from "../shared/model";
import { Link, gameAddress } from "../shared/navigation";
import { Problem, useAction, usePolling, useResource } from "../shared/requests";
import type { Resource } from "../shared/requests";
import { faultText, moveName } from "../viewer/words";

const REFRESH_MILLISECONDS = 400;

export interface Tests {
  version: number | null;
  is_pending: boolean;
  positions: KeptPosition[];
}

export function useTests(version: number | null): Resource<Tests> {
  const tests = useResource<Tests>(
    `/api/positions${version === null ? "" : `?version=${version}`}`,
  );
  usePolling(tests, tests.value?.is_pending ?? false, REFRESH_MILLISECONDS);
  return tests;
}

export function TestSummary({ tests }: { tests: Tests | undefined }): JSX.Element | null {
  if (!tests?.version || tests.positions.length === 0) return null;
  const { version, positions } = tests;
  if (tests.is_pending)
    return <p class="notice">{t("Trying your kept positions…", "正在测试你保存的局面……")}</p>;
  const passed = positions.filter((kept) => kept.answer?.passes).length;
  return (
    <p class={passed === positions.length ? "notice good" : "notice warn"} role="status">
      {t(
        `Version ${version} passes ${passed} of your ${positions.length} kept positions.`,
        `版本 ${version} 通过了你保存的 ${positions.length} 个局面中的 ${passed} 个。`,
      )}
    </p>
  );
}

function Kept({ kept, onChange }: { kept: KeptPosition; onChange: () => void }): JSX.Element {
  const action = useAction();
  const change = (method: string, body?: object): void =>
    action.run(() => api(method, `/api/positions/${kept.id}`, body).then(onChange));
  const { answer, match, position } = kept;
  const origin = t(
    `Game ${match}, tick ${position.tick + 1}`,
    `对局 ${match}，第 ${position.tick + 1} 秒`,
  );
  const name = kept.name || origin;
  return (
    <li aria-label={name}>
      <CloseUp of={kept} move={answer?.move} label={name} />
      <div>
        <Link href={gameAddress(match, position.tick)} title={origin}>
          {name}
        </Link>
        {answer && (
          <p>
            <span class={answer.passes ? "tag good" : "tag bad"}>
              {answer.passes ? t("✓ passes", "✓ 通过") : t("✕ fails", "✕ 未通过")}
            </span>{" "}
            {answer.move !== null &&
              t(`answers ${moveName(answer.move)}`, `输出：${moveName(answer.move)}`)}
            {answer.fault && faultText(answer.fault)}
          </p>
        )}
        <AcceptedMoves
          moves={kept.accepted}
          onChange={(accepted) => change("PUT", { name: kept.name, accepted })}
        />
        {answer?.log && (
          <details>
            <summary>stderr</summary>
            <pre tabIndex={0}>{answer.log}</pre>
          </details>
        )}
        <button
          class="link"
          onClick={() => confirm(t(`Delete "${name}"?`, `删除“${name}”？`)) && change("DELETE")}
        >
          {t("Delete", "删除")}
        </button>
        <Problem of={action} />
      </div>
    </li>
  );
}

interface Props {
  tests: Resource<Tests>;
  /** It can change, and stay the same version. */
  isWebBot: boolean;
}

export function KeptPositions({ tests, isWebBot }: Props): JSX.Element {
  const action = useAction();
  const { version, positions = [] } = tests.value ?? {};
  const askAgain = (): void =>
    action.run(() => api("POST", "/api/positions/again", { version }).then(tests.reload));
  return (
    <section class="card kept">
      <h2>{t("Kept positions", "保存的局面")}</h2>
      {isWebBot && version && positions.length > 0 && (
        <p>
          <button onClick={askAgain}>{t("Ask the bot again", "重新测试")}</button>
        </p>
      )}
      <Problem of={action.error ? action : tests} />
      {tests.value?.positions.length === 0 && (
        <p class="muted">
          {t(
            'In one of your games, pause where your bot went wrong and choose "Keep as a test". Each new version is then tried there.',
            "在你的对局里，暂停在程序走错的地方，点“存为测试”。以后每个新版本都会在这个局面上测试。",
          )}
        </p>
      )}
      <ul>
        {tests.value?.positions.map((kept) => (
          <Kept key={kept.id} kept={kept} onChange={tests.reload} />
        ))}
      </ul>
    </section>
  );
}
