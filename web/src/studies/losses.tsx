// Deaths by kind, each with its last way out, and where the points went.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shared/api";
import { t } from "../shared/language";
import { Problem, useAction } from "../shared/requests";
import { pageAddress } from "../shared/scope";
import { MOVE_SIGNS, moveName } from "../viewer/words";
import type { DeathGroup, Losses, Rescue, StudiedDeath, Study } from "./model";

function rescueText(rescue: Rescue, deathTick: number): string {
  const moves = rescue.moves.map(moveName).join(t(" or ", "”或“"));
  const played =
    rescue.played === null
      ? t("it gave no move", "程序没有给出走法")
      : t(`it chose ${moveName(rescue.played)}`, `它选了“${moveName(rescue.played)}”`);
  const later =
    rescue.tick < deathTick
      ? t(` and died on tick ${deathTick}`, `，在第 ${deathTick} 秒死亡`)
      : "";
  return t(
    `: ${played}${later}; ${moves} would have saved it.`,
    `：${played}${later}；选“${moves}”就能活下来。`,
  );
}

/** The game opens in a tab of its own, so that the reader keeps their place in the list. */
function Death({ of }: { of: StudiedDeath }): JSX.Element {
  const { match, seat, rescue } = of;
  const tick = rescue?.tick ?? of.tick;
  return (
    <li>
      <a href={pageAddress(`/game?match=${match}&seat=${seat}#tick=${tick - 1}`)} target="_blank">
        {t(`Game ${match}, tick ${tick}`, `对局 ${match}，第 ${tick} 秒`)}
      </a>
      {rescue
        ? rescueText(rescue, of.tick)
        : t(": it died, and no move was found that saves it.", "：蛇死了，没有找到能救它的走法。")}
      {rescue && rescue.tick < of.tick && (
        <div class="muted">
          {t("One way out: ", "一条活路：") +
            rescue.escape.map((move) => MOVE_SIGNS[move]).join(" ")}
        </div>
      )}
    </li>
  );
}

function Group({ of, isFirst }: { of: DeathGroup; isFirst: boolean }): JSX.Element {
  const SHOWN = 3;
  const [isWhole, setWhole] = useState(of.deaths.length <= SHOWN + 1);
  return (
    <details open={isFirst}>
      <summary>
        <span class="tag bad">{of.deaths.length}×</span> {of.title}
      </summary>
      <p>{of.advice}</p>
      <ul>
        {of.deaths.slice(0, isWhole ? undefined : SHOWN).map((death) => (
          <Death key={death.match} of={death} />
        ))}
      </ul>
      {!isWhole && (
        <button class="link" onClick={() => setWhole(true)}>
          {t(`Show all ${of.deaths.length}`, `显示全部 ${of.deaths.length} 次`)}
        </button>
      )}
    </details>
  );
}

interface Kept {
  kept: number;
  already_kept: number;
  left_out: number;
  reason: string | null;
}

function keptText({ kept, already_kept: already, left_out: left, reason }: Kept): string {
  return [
    kept > 0 &&
      t(
        `${kept} added to your kept positions. Each upload is now tried on them. `,
        `已把 ${kept} 个加入“保存的局面”，以后每次上传都会用它们测试。`,
      ),
    already > 0 && t(`You had already kept ${already}. `, `有 ${already} 个之前已经保存过。`),
    left > 0 && t(`${left} could not be kept: ${reason}.`, `有 ${left} 个没能保存：${reason}。`),
  ]
    .filter(Boolean)
    .join("");
}

function KeepAll(props: { study: number; count: number; onKeep?: () => void }): JSX.Element {
  const { study, count } = props;
  const action = useAction();
  const [kept, setKept] = useState<Kept>();
  const keep = (): void =>
    action.run(async () => {
      setKept(await api<Kept>("POST", `/api/studies/${study}/keep`));
      props.onKeep?.();
    });
  return (
    <>
      <div>
        <button onClick={keep}>
          {t(
            count === 1 ? "Keep this position as a test" : `Keep these ${count} positions as tests`,
            `把这 ${count} 个局面存为测试`,
          )}
        </button>
      </div>
      <Problem of={action} />
      {kept && !action.error && (
        <p class={kept.left_out > 0 ? "notice warn" : "notice good"} role="status">
          {keptText(kept)}
        </p>
      )}
    </>
  );
}

function Points({ of }: { of: Losses }): JSX.Element {
  return (
    <>
      <h3>{t("Where the points went", "分数丢在哪里")}</h3>
      <ul>
        {of.findings.map((finding) => (
          <li key={finding}>{finding}</li>
        ))}
      </ul>
      <details>
        <summary class="muted">{t("The figures", "详细数据")}</summary>
        <table class="wraps">
          <caption class="muted">
            {t(`Averages of the ${of.new_games} new games`, `${of.new_games} 局新对局的平均值`)}
          </caption>
          <thead>
            <tr>
              <th>{t("Bot", "程序")}</th>
              <th>{t("Points", "得分")}</th>
              <th>{t("Ticks alive", "存活秒数")}</th>
              <th>{t("Points in 100 ticks alive", "每活 100 秒得分")}</th>
            </tr>
          </thead>
          <tbody>
            {of.scores.map((row) => (
              <tr key={row.name} class={row.name === null ? "own" : undefined}>
                <th>{row.name ?? t("Yours", "你的")}</th>
                <td>{row.points}</td>
                <td>{row.ticks_alive}</td>
                <td>{row.points_per_100_ticks}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}

interface Props {
  study: Study | null;
  isOwn: boolean;
  onKeep?: () => void;
}

export function LossReport({ study, isOwn, onKeep }: Props): JSX.Element | null {
  if (!study) {
    return (
      <p class="muted">
        {t(
          "Plays 20 games, and shows how your snake dies and which move would have saved it.",
          "打 20 局，告诉你蛇是怎么死的，以及哪一步本来可以救它。",
        )}
      </p>
    );
  }
  const { losses } = study;
  if (!losses) return null;
  const { new_games: played, stored_games: stored, ticks_to_outlive: outlive } = losses;
  const deaths = losses.groups.flatMap((group) => group.deaths);
  const rescues = deaths.filter((death) => death.rescue).length;
  return (
    <>
      <p role="status">
        {t(
          `Your snake died in ${deaths.length} of ${played + stored} games`,
          `${played + stored} 局中，你的蛇死了 ${deaths.length} 次`,
        )}
        {stored > 0
          ? t(
              ` (${played} new ones against house bots, and ${stored} from practice and the ladder).`,
              `（${played} 局是新打的，对手是内置程序；${stored} 局来自练习和天梯）。`,
            )
          : t(" against house bots.", "（对手是内置程序）。")}
      </p>
      {losses.groups.map((group, index) => (
        <Group key={group.kind} of={group} isFirst={index === 0} />
      ))}
      {rescues > 0 && (
        <details class="muted">
          <summary>{t('What does "saved" mean?', "“能活下来”是什么意思？")}</summary>
          {t(
            `Each link opens the last chance that was found. With that move, and good moves after it, your snake is still alive ${outlive} ticks after it really died, or at the end of the game. The other snakes move as they did, and go straight on where no move of theirs was recorded. In a real game they might react. The shield is named, and passes a kept test, only where no direction saves.`,
            `每个链接打开的是找到的最后一次机会。走那一步，之后也走对的话，你的蛇能活到实际死亡之后 ${outlive} 秒，或者活到对局结束。其他蛇按当时的走法走，没有记录的地方按直行算；真实对局中它们可能会改变走法。只有哪个方向都救不了时，才会列出护盾，开护盾也才算通过测试。`,
          )}
        </details>
      )}
      {isOwn && rescues > 0 && <KeepAll study={study.study} count={rescues} onKeep={onKeep} />}
      <Points of={losses} />
    </>
  );
}
