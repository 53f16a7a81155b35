import { Fragment } from "preact";
import { useEffect, useErrorBoundary, useRef, useState } from "preact/hooks";

import { Fault } from "./engine/types";
import { GROUPS, HOME, type Page } from "./pages";
import { linkTo, route } from "./state/route";
import { isVisiting, notice, resetForms, restore, shared } from "./state/store";
import { switchTheme } from "./state/theme";
import { Icon } from "./ui/Icon";

const COPIED_MS = 2000;

export function App({ loading }: { loading: Promise<unknown> }) {
  const [loaded, setLoaded] = useState<true | Fault>();
  const main = useRef<HTMLElement>(null);
  const page = GROUPS.flat().find(({ id }) => id === route.value) ?? HOME;

  useEffect(() => {
    loading.then(
      () => setLoaded(true),
      (cause: unknown) => setLoaded(Fault.from(cause)),
    );
  }, [loading]);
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
            <Share page={page} />
            <button class="quiet" aria-label="Switch between light and dark" onClick={switchTheme}>
              <Icon name="theme" />
            </button>
          </div>
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        <Banners />
        {loaded === true && <Body page={page} key={page.id} />}
        {loaded === undefined && <div class="empty">Loading the engine…</div>}
        {loaded instanceof Fault && (
          <div class="empty" role="alert">
            {loaded.message}
          </div>
        )}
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

function Share({ page }: { page: Page }) {
  const [isCopied, setCopied] = useState(false);
  const share = async () => {
    const link = await linkTo(page.id, shared(page.forms));
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
      setTimeout(() => setCopied(false), COPIED_MS);
    } catch {
      // Pages that are not served over HTTPS have no clipboard.
      prompt("Copy this link:", link);
    }
  };
  return (
    <button onClick={() => void share()} aria-live="polite">
      <Icon name={isCopied ? "tick" : "link"} /> {isCopied ? "Copied" : "Copy link"}
    </button>
  );
}

function Banners() {
  return (
    <>
      {notice.value && (
        <div class="banner" role="alert">
          <p>{notice.value}</p>
          <button onClick={() => (notice.value = undefined)}>Dismiss</button>
        </div>
      )}
      {isVisiting.value && (
        <div class="banner" role="status">
          <p>This team came with a link. Your own is still saved.</p>
          <button onClick={restore}>Back to mine</button>
          <button onClick={() => (isVisiting.value = false)}>Keep this one instead</button>
        </div>
      )}
    </>
  );
}

function Body({ page }: { page: Page }) {
  const [failure, recover] = useErrorBoundary() as [unknown, () => void];
  if (failure) {
    const startOver = () => {
      resetForms();
      recover();
    };
    return (
      <div class="empty" role="alert">
        This page failed, which is a bug in lockon ({Fault.from(failure).message}).
        <button onClick={startOver}>Reset the forms</button>
      </div>
    );
  }
  return <page.View />;
}
