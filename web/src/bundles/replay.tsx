// The page that `snakepit replay --html` writes.
import { render } from "preact";
import type { JSX } from "preact";
import { t } from "../shared/language";
import { useSwitches } from "../shared/switches";
import { FilmReader } from "../viewer/film";
import type { Film } from "../viewer/film";
import { Viewer } from "../viewer/viewer";

function ReplayPage({ film }: { film: Film }): JSX.Element {
  const switches = useSwitches();
  const { name } = film.start.snakes[film.start.seat];
  return (
    <>
      <header>
        <h1 class="brand">snakepit</h1>
        <nav>{t(`Replay of seed ${film.start.seed}`, `回放，种子 ${film.start.seed}`)}</nav>
        {switches}
      </header>
      <main>
        {film.start.is_owner &&
          film.frames.some(({ turn, memory }) => turn?.log || memory.length > 0) && (
            <p class="notice warn">
              {t(
                `This file holds what ${name} printed and remembered. Anyone who gets it can read that.`,
                `这个文件包含 ${name} 打印和记住的内容，拿到文件的人都能看到。`,
              )}
            </p>
          )}
        <Viewer film={film} isYours={false} />
      </main>
    </>
  );
}

const reader = new FilmReader();
reader.read(document.getElementById("film")?.textContent ?? "");
const root = document.getElementById("app");
if (root && reader.film) render(<ReplayPage film={reader.film} />, root);
