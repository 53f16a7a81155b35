import { Fragment } from "preact";
import { useEffect, useErrorBoundary, useRef, useState } from "preact/hooks";

import { loadDex } from "./engine/dex";
import { Fault } from "./engine/types";
import { GROUPS, HOME, type Page } from "./pages";
import { Banners } from "./shell/Banners";
import { DropAnywhere } from "./shell/DropAnywhere";
import { GamePicker } from "./shell/GamePicker";
import { Share } from "./shell/Share";
import { setAside } from "./state/fights";
import { route } from "./state/route";
import { change, data, game, take, undoably } from "./state/store";
import { switchTheme } from "./state/theme";
import { Icon } from "./ui/Icon";

/** Loads the menus' lists, and again whenever the game or its data changes. */
function useDex(): Fault | "loading" | "loaded" {
  const [text, of] = [data.value?.text, game.value];
  const [last, setLast] = useState<{ text: string | undefined; of: string; fault?: Fault }>();
  useEffect(() => {
    const control = new AbortController();
    loadDex(of, control.signal).then(
      () => setLast({ text, of }),
      (cause: unknown) => control.signal.aborted || setLast({ text, of, fault: Fault.from(cause) }),
    );
    return () => control.abort();
  }, [text, of]);
  return last && last.text === text && last.of === of ? (last.fault ?? "loaded") : "loading";
}

export function App() {
  const loaded = useDex();
  const main = useRef<HTMLElement>(null);
  const page = GROUPS.flat().find(({ id }) => id === route.value) ?? HOME;

  useEffect(() => {
    document.title = `${page.name} · lockon`;
    document.querySelector("nav [aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });
    scrollTo(0, 0);
  }, [page]);

  return (
    <>
      <header class="top">
        <button class="skip" onClick={() => main.current?.focus()}>
          Skip to the page
        </button>
        <div>
          <a class="brand" href="#/">
            <Icon name="sight" /> lockon
          </a>
          <Tabs page={page} />
          <div class="row">
            <GamePicker />
            {loaded === "loaded" && <Share page={page} />}
            <button class="quiet" aria-label="Switch between light and dark" onClick={switchTheme}>
              <Icon name="theme" />
            </button>
          </div>
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        <Banners />
        {loaded === "loaded" && <Body page={page} key={page.id} />}
        {loaded === "loading" && <div class="empty">Loading the engine…</div>}
        {loaded instanceof Fault && (
          <div class="empty" role="alert">
            {loaded.message}
          </div>
        )}
        <DropAnywhere showsTeam={page.forms.includes("battle")} />
      </main>
      <footer>
        <small>
          Everything is worked out in your browser. lockon is a fan project, with no tie to Nintendo or Game Freak.{" "}
          <a href="licenses.txt">Licences</a>
        </small>
      </footer>
    </>
  );
}

function Tabs({ page }: { page: Page }) {
  return (
    <nav>
      {GROUPS.map((group, index) => (
        <Fragment key={index}>
          {index > 0 && <hr />}
          {group.map(({ id, name }) => (
            <a key={id} href={`#/${id}`} aria-current={id === page.id ? "page" : undefined}>
              {name}
            </a>
          ))}
        </Fragment>
      ))}
    </nav>
  );
}

function Body({ page }: { page: Page }) {
  const [failure, recover] = useErrorBoundary() as [unknown, () => void];
  if (failure) {
    const reset = () => {
      undoably("This page's forms are reset.", () => {
        if (page.forms.includes("advisor")) setAside();
        change(take({}, page.forms));
      });
      recover();
    };
    return (
      <div class="empty" role="alert">
        This page failed, which is a bug in lockon ({Fault.from(failure).message}).
        <button onClick={reset}>Reset its forms</button>
      </div>
    );
  }
  return <page.View />;
}
