// /final/{id}
import type { JSX } from "preact";
import { t } from "../shared/language";
import { Link } from "../shared/navigation";
import { Problem } from "../shared/requests";
import { pageAddress, scoped } from "../shared/scope";
import { LiveSource } from "./live";
import { useSource } from "./source";
import { StageView } from "./stage";

export function SaveLink({ id }: { id: number | string }): JSX.Element {
  return (
    <a class="button" href={scoped(`/api/finals/${id}/html`)}>
      {t("Save as one page", "保存为离线网页")}
    </a>
  );
}

export function StagePage({ id, switches }: { id: string; switches: JSX.Element }): JSX.Element {
  const source = useSource(() => new LiveSource(`/api/finals/${id}`));
  const { show, failure } = source;
  if (failure) {
    return (
      <section class="card narrow">
        <Problem of={{ error: failure }} />
        <Link href="/final">{t("All finals", "所有决赛")}</Link>
      </section>
    );
  }
  return (
    <StageView source={source} address={new URL(pageAddress(`/final/${id}`), location.origin)}>
      {show?.scene.kind === "podium" && <SaveLink id={id} />}
      <Link class="button" href={show?.can_control ? "/teacher?tab=final" : "/final"}>
        {show?.can_control ? t("Leave", "离开") : t("Name and colour", "名字和颜色")}
      </Link>
      {switches}
    </StageView>
  );
}
