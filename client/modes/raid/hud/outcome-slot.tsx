import type { ComponentProps } from "preact";
import { defer } from "../../../platform/deferred.ts";
import type { Failure } from "../../../platform/problems.ts";
import { LoadFailed, Loading } from "../../../ui/page.tsx";
import type { RaidOutcome } from "../outcome/outcome.tsx";

const code = defer("outcome", () => import("../outcome/outcome.tsx"));

/** Covers the HUD while code that it cannot do without is on its way. */
export const AwaitedCode = ({ failure }: { failure: Failure | undefined }) => (
  <section class="overlay veiled">
    {failure ? <LoadFailed failure={failure} onRetry={() => location.reload()} /> : <Loading />}
  </section>
);

/** The HUD must import nothing else from `outcome/`, which is not in the first download. */
export function RaidOutcomeSlot(props: ComponentProps<typeof RaidOutcome>) {
  const [loaded, failure] = [code.module.value, code.failure.value];
  if (loaded) return <loaded.RaidOutcome {...props} />;
  const { frame, grant } = props.view;
  const me = frame.heroes.find(({ seat }) => seat === grant.seat);
  if (frame.stage !== "won" && frame.stage !== "lost" && me?.health !== 0) return null;
  return <AwaitedCode failure={failure} />;
}
