import type { ComponentChildren, FunctionComponent } from "preact";
import { LoadFailed, Loading } from "./page.tsx";
import { useLoaded } from "./use-loaded.ts";

interface Props<Given> {
  load: () => Promise<{ default: FunctionComponent<Given> }>;
  props: Given;
  meanwhile?: ComponentChildren;
}

/** A whole screen whose code is fetched only when it is shown. */
export function LazyScreen<Given extends object>({ load, props, meanwhile }: Props<Given>) {
  const { value: loaded, failure } = useLoaded(load);
  if (loaded) return <loaded.default {...props} />;
  if (meanwhile && !failure) return <>{meanwhile}</>;
  return (
    <main class="overlay veiled">
      {failure ? <LoadFailed onRetry={() => location.reload()} /> : <Loading />}
    </main>
  );
}
