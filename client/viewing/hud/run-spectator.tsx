import type { Boon } from "../../../shared/content/descent/types.ts";
import type { RaidFrame } from "../../../shared/view/raid-frame.ts";
import type { RunView } from "../../../shared/view/run-view.ts";
import { WayVote } from "../../modes/raid/descent/choices.tsx";
import { RunStatus, useBoonSounds } from "../../modes/raid/descent/run-status.tsx";
import { inLanguage } from "../../platform/language/in-language.ts";
import { BoonIcon } from "../../widgets/descent/boon-card.tsx";

interface Props {
  frame: RaidFrame;
  run: RunView;
}

/** Only a large screen has room for them. */
export const HeroBoons = ({ boons }: { boons: readonly Boon[] }) => (
  <span class="row hero-boons">
    {boons.map((boon) => (
      <span key={boon.id} role="img" aria-label={inLanguage(boon.names)} title={inLanguage(boon.names)}>
        <BoonIcon boon={boon} />
      </span>
    ))}
  </span>
);

/** What those who watch see and hear of a run, besides its fights. */
export function RunOverlay({ frame, run }: Props) {
  useBoonSounds(undefined);
  return run.stage === "voting" ? <WayVote {...{ frame, run }} /> : <RunStatus {...{ frame, run }} />;
}
