import type { ComponentProps } from "preact";
import { Recap } from "../../modes/raid/outcome/recap.tsx";
import { ReplayResult } from "./result.tsx";

type Props = ComponentProps<typeof ReplayResult> & Pick<ComponentProps<typeof Recap>, "frame" | "onWatch">;

/** How the raid ended, and its recap, once the replay has. */
export function RaidReplayResult({ frame, onWatch, ...result }: Props) {
  if (!result.clock.hasEnded) return null;
  return (
    <div class="replay-recap">
      <ReplayResult {...result} />
      <Recap {...{ frame, onWatch }} />
    </div>
  );
}
