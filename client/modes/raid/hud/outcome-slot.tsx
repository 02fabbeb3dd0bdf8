import type { ComponentProps } from "preact";
import { defer } from "../../../platform/deferred.ts";
import { LoadFailed, Loading } from "../../../ui/page.tsx";
import type { RaidOutcome } from "../outcome/outcome.tsx";

const code = defer("outcome", () => import("../outcome/outcome.tsx"));

/** The HUD must import nothing else from `outcome/`, which is not in the first download. */
export function RaidOutcomeSlot(props: ComponentProps<typeof RaidOutcome>) {
  const [loaded, failure] = [code.module.value, code.failure.value];
  if (loaded) return <loaded.RaidOutcome {...props} />;
  const { frame, grant } = props.view;
  const me = frame.heroes.find(({ seat }) => seat === grant.seat);
  if (frame.stage !== "won" && frame.stage !== "lost" && me?.health !== 0) return null;
  return (
    <section class="overlay veiled">
      {failure ? <LoadFailed failure={failure} onRetry={() => location.reload()} /> : <Loading />}
    </section>
  );
}
