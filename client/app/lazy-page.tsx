import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PageName } from "../../shared/protocol/pages.ts";
import { inLanguage } from "../i18n/in-language.ts";
import { Failed, Loading, Page } from "../ui/page.tsx";
import { PAGES, type PageProps } from "./pages.ts";

export function LazyPage({ name, onBack }: PageProps & { name: PageName }) {
  const [loaded, setLoaded] = useState<{ default: FunctionComponent<PageProps> } | "failed">();
  useEffect(() => {
    PAGES[name].load().then(setLoaded, () => setLoaded("failed"));
  }, [name]);

  if (typeof loaded === "object") return <loaded.default onBack={onBack} />;
  return (
    <Page title={inLanguage(PAGES[name])} onBack={onBack}>
      {/* A reload, since browsers remember a failed import, and the game may have been updated. */}
      {loaded === "failed" ? <Failed onRetry={() => location.reload()} /> : <Loading />}
    </Page>
  );
}
