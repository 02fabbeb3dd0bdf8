import type { FunctionComponent } from "preact";
import type { PageName } from "../../shared/protocol/pages.ts";
import { pageTitle } from "../platform/language/page-titles.ts";
import { LoadFailed, Loading, Page, type PageProps } from "./page.tsx";
import { useLoaded } from "./use-loaded.ts";

interface Props extends PageProps {
  name: PageName;
  load: () => Promise<{ default: FunctionComponent<PageProps> }>;
}

/** A page whose code is fetched when it is opened. Its title and its way back show meanwhile. */
export function LazyPage({ name, load, onBack }: Props) {
  const { value: loaded, failure } = useLoaded(load, name);
  if (loaded) return <loaded.default onBack={onBack} />;
  return (
    <Page title={pageTitle(name)} onBack={onBack}>
      {/* A reload, since browsers remember a failed import, and the game may have been updated. */}
      {failure ? <LoadFailed onRetry={() => location.reload()} /> : <Loading />}
    </Page>
  );
}
