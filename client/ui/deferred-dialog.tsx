import type { ComponentChildren } from "preact";
import type { Deferred } from "../platform/deferred.ts";
import { Dialog } from "./dialog.tsx";
import { LoadFailed, Loading } from "./page.tsx";

interface Props<Module> {
  code: Deferred<Module>;
  title: string;
  onClose: () => void;
  children: (module: Module) => ComponentChildren;
}

/** Stands in for a dialog until its code has arrived. */
export function DeferredDialog<Module>({ code, children, ...dialog }: Props<Module>) {
  const [loaded, failure] = [code.module.value, code.failure.value];
  if (loaded) return <>{children(loaded)}</>;
  return (
    <Dialog {...dialog}>
      {failure ? <LoadFailed failure={failure} onRetry={() => location.reload()} /> : <Loading />}
    </Dialog>
  );
}
