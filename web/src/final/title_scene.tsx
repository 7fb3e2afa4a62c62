import type { JSX } from "preact";
import { encode } from "uqr";
import { t } from "../shared/language";
import type { Show } from "./model";
import { Road } from "./road";
import { titleOf } from "./words";

const WAVE = "M-40 30q30-36 60 0t60 0 60 0 60 0 60 0 60 0";
const MASCOTS = ["#ff5a5f", "#35c4ff", "#ffd23f"];

export function Mascot({ colour }: { colour: string }): JSX.Element {
  return (
    <svg class="mascot" viewBox="-60 -5 420 70" aria-hidden>
      <path d={WAVE} fill="none" stroke={colour} stroke-width="20" stroke-linecap="round" />
      <circle cx="324" cy="26" r="16" fill={colour} />
      {[19, 33].map((y) => (
        <g key={y}>
          <circle cx="328" cy={y} r="6" fill="#fff" />
          <circle cx="330" cy={y} r="3.4" fill="#080c1a" />
        </g>
      ))}
    </svg>
  );
}

function QrCode({ text }: { text: string }): JSX.Element {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} shape-rendering="crispEdges" aria-hidden>
      <path d={squares.join("")} />
    </svg>
  );
}

function Invitation({ address }: { address: URL }): JSX.Element {
  const isOwnMachine = /^(localhost|127\.[\d.]+|\[::1\])$/.test(address.hostname);
  return (
    <div class="invitation">
      {!isOwnMachine && <QrCode text={address.href} />}
      <div>
        <p>{t("Follow on your phone", "用手机同步观看")}</p>
        <b>{address.href.replace(/^http:\/\//, "")}</b>
        {isOwnMachine && (
          <small>
            {t(
              "Phones cannot reach this address. Open the page by the server's address on the network.",
              "手机无法访问这个地址。请用服务器在网络中的地址打开本页。",
            )}
          </small>
        )}
      </div>
    </div>
  );
}

/** A saved final has no address. */
export function TitleScene({ show, address }: { show: Show; address?: URL }): JSX.Element {
  const count = show.players.length;
  return (
    <div class="title-scene">
      <div class="mascots">
        {MASCOTS.map((colour) => (
          <Mascot key={colour} colour={colour} />
        ))}
      </div>
      <h1>{titleOf(show)}</h1>
      <p class="lead-in">{t(`${count} snakes`, `${count} 条蛇参赛`)}</p>
      <Road show={show} most={8} />
      {address && show.can_control && <Invitation address={address} />}
      <p class="cue">
        {show.can_control
          ? t(
              "Press space or the clicker to begin, and F for the full screen.",
              "按空格键或翻页笔开始，按 F 全屏。",
            )
          : t("It will begin here by itself.", "比赛开始后，这里会自动播放。")}
      </p>
    </div>
  );
}
