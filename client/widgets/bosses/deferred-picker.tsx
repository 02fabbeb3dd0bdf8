import type { ComponentProps } from "preact";
import { deferUntilAsked } from "../../platform/deferred.ts";
import { texts } from "../../platform/language/index.ts";
import { DeferredDialog } from "../../ui/deferred-dialog.tsx";
import type { BossPicker } from "./boss-picker.tsx";

const pickerCode = deferUntilAsked("bosses", () => import("./boss-picker.tsx"));

/** For the first download, which must import nothing else from this folder. */
export const DeferredBossPicker = (props: ComponentProps<typeof BossPicker>) => (
  <DeferredDialog code={pickerCode()} title={texts.value.chooseBoss} onClose={props.onClose}>
    {(loaded) => <loaded.BossPicker {...props} />}
  </DeferredDialog>
);
