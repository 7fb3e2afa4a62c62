// Components whose code is fetched when one of their bundle is first shown.
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../shared/language";
import { Problem } from "../shared/requests";

type Picker<Bundle> = <Props extends object>(
  pick: (bundle: Bundle) => ComponentType<Props>,
) => (props: Props) => JSX.Element;

function onDemand<Bundle>(load: () => Promise<Bundle>): Picker<Bundle> {
  let loaded: Bundle | undefined;
  return (pick) => (props) => {
    const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");
    useLayoutEffect(() => {
      if (loaded) return;
      load().then(
        (bundle) => {
          loaded = bundle;
          setState("loaded");
        },
        () => setState("failed"),
      );
    }, []);
    const Component = loaded && pick(loaded);
    if (Component) return <Component {...props} />;
    const error = t(
      "Part of this page could not be loaded. Reload the page.",
      "页面的一部分加载失败，请刷新页面。",
    );
    return <Problem of={state === "failed" ? { error } : {}} />;
  };
}

const student = onDemand(() => import("./student"));
export const AccountPage = student((bundle) => bundle.AccountPage);
export const BotPage = student((bundle) => bundle.BotPage);
export const DebugButton = student((bundle) => bundle.DebugButton);
export const Debugger = student((bundle) => bundle.Debugger);
export const LadderPage = student((bundle) => bundle.LadderPage);
export const LocalBotPage = student((bundle) => bundle.LocalBotPage);
export const OwnMarksPage = student((bundle) => bundle.OwnMarksPage);
export const UploadNews = student((bundle) => bundle.UploadNews);
export const UploadPage = student((bundle) => bundle.UploadPage);

const staff = onDemand(() => import("./staff"));
export const FinalsPage = staff((bundle) => bundle.FinalsPage);
export const StagePage = staff((bundle) => bundle.StagePage);
export const TeacherPage = staff((bundle) => bundle.TeacherPage);
