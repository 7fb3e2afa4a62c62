// What students may upload.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shared/api";
import { t } from "../shared/language";
import type { Course, Language } from "../shared/model";
import { Problem, submitting, useAction } from "../shared/requests";
import { SavedSwitch } from "../shared/saved_switch";
import { useSession } from "../shared/session";
import { useCourseChange } from "./course_settings";

function labelOf({ name, title, is_installed: isInstalled }: Language): string {
  if (name === "zip") return t("A ZIP of several files", "多个文件的 ZIP");
  return isInstalled ? title : t(`${title} (not installed)`, `${title}（未安装）`);
}

function Hosts(): JSX.Element {
  const { bot_hosts: hosts = [] } = useSession().course;
  const change = useCourseChange();
  const action = useAction();
  const [isSaved, setSaved] = useState<boolean>();
  const save = submitting(action, async (field) => {
    await change({
      bot_hosts: field("hosts")
        .split(/[\s,;，；、]+/)
        .filter(Boolean),
    });
    setSaved(true);
  });
  return (
    <form class="grading" onSubmit={save} onInput={() => setSaved(false)}>
      <label>
        {t(
          "Hosts on which a student's bot may be a web server",
          "允许学生把程序作为网络服务器运行的主机",
        )}
        <textarea
          key={hosts.join()}
          name="hosts"
          rows={2}
          defaultValue={hosts.join("\n")}
          placeholder="lab.example.edu, 10.0.0.7:8000"
        />
      </label>
      <p class="muted">
        {t(
          "This server calls no other. A host without a port allows all its ports. A web bot can be changed after the deadline, so leave this empty for graded work.",
          "本服务器不会访问其他主机。不写端口表示允许该主机的所有端口。网络程序在截止后仍能被修改，所以计分的作业请留空。",
        )}
      </p>
      <Problem of={action} />
      <div class="row">
        <button>{t("Save the hosts", "保存主机")}</button>
        <span role="status">
          {isSaved === false && t("These changes are not saved.", "这些修改尚未保存。")}
          {isSaved && t("Saved.", "已保存。")}
        </span>
      </div>
    </form>
  );
}

const allowedIn = ({ languages }: Course): string[] =>
  languages.filter((each) => each.is_allowed && each.name !== "url").map(({ name }) => name);

export function CourseLanguages(): JSX.Element {
  const { course } = useSession();
  const change = useCourseChange();
  const toggle = async (name: string, isOn: boolean): Promise<boolean> => {
    // Another tab may have changed the others.
    const others = allowedIn(await api<Course>("GET", "/api/course")).filter(
      (each) => each !== name,
    );
    return allowedIn(await change({ languages: isOn ? [...others, name] : others })).includes(name);
  };
  return (
    <section class="card wide unprinted">
      <h2>{t("What students may upload", "学生可以上传什么")}</h2>
      <div class="row">
        {course.languages
          .filter(({ name }) => name !== "url")
          .map((language) => (
            <SavedSwitch
              key={language.name}
              label={labelOf(language)}
              isOn={language.is_allowed}
              onSave={(isOn) => toggle(language.name, isOn)}
            />
          ))}
      </div>
      <p class="muted">
        {t(
          "Versions that are already uploaded keep playing.",
          "已经上传的版本不受影响，会继续参赛。",
        )}
      </p>
      {course.takes_urls && <Hosts />}
    </section>
  );
}
