import type { PageName } from "../../shared/protocol/pages.ts";
import { inLanguage } from "../i18n/in-language.ts";
import { Failed, Loading, Page } from "../ui/page.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { PAGES, type PageProps } from "./pages.ts";

export function LazyPage({ name, onBack }: PageProps & { name: PageName }) {
  const { value: loaded, failure } = useLoaded(PAGES[name].load, name);
  if (loaded) return <loaded.default onBack={onBack} />;
  return (
    <Page title={inLanguage(PAGES[name])} onBack={onBack}>
      {/* A reload, since browsers remember a failed import, and the game may have been updated. */}
      {failure ? <Failed onRetry={() => location.reload()} /> : <Loading />}
    </Page>
  );
}
