// The page that `snakepit replay --html` writes.
import { render } from "preact";
import type { JSX } from "preact";
import { t } from "./shared/language";
import { useSwitches } from "./shared/switches";
import { FilmReader } from "./viewer/film";
import type { Film } from "./viewer/film";
import { Viewer } from "./viewer/viewer";

function ReplayPage({ film }: { film: Film }): JSX.Element {
  const switches = useSwitches();
  return (
    <>
      <header>
        <h1 class="brand">snakepit</h1>
        <nav>{t(`Replay of seed ${film.start.seed}`, `回放，种子 ${film.start.seed}`)}</nav>
        {switches}
      </header>
      <main>
        <Viewer film={film} isYours={false} />
      </main>
    </>
  );
}

const reader = new FilmReader();
reader.read(document.getElementById("film")?.textContent ?? "");
const root = document.getElementById("app");
if (root && reader.film) render(<ReplayPage film={reader.film} />, root);
