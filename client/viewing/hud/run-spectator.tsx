import type { RaidFrame } from "../../../shared/view/raid-frame.ts";
import type { RunView } from "../../../shared/view/run-view.ts";
import { WayVote } from "../../modes/raid/descent/choices.tsx";
import { RunStatus, useBoonSounds } from "../../modes/raid/descent/run-status.tsx";
import { HeroName } from "../../modes/raid/hud/party-frames.tsx";
import { inLanguage } from "../../platform/language/in-language.ts";
import { BoonIcon } from "../../widgets/descent/boon-card.tsx";
import { descentTexts } from "../../widgets/descent/texts.ts";

interface Props {
  frame: RaidFrame;
  run: RunView;
}

/** The floor, and on a large screen each hero's boons. */
export const RunBuilds = ({ frame, run }: Props) => (
  <div class="run-builds" data-testid="run-builds">
    <b>{descentTexts().floor(run.depth)}</b>
    {frame.heroes.map((hero) => (
      <p key={hero.seat} class="row">
        <HeroName hero={hero} />
        {hero.kit.boons?.map((boon) => (
          <span key={boon.id} role="img" aria-label={inLanguage(boon.names)} title={inLanguage(boon.names)}>
            <BoonIcon boon={boon} />
          </span>
        ))}
      </p>
    ))}
  </div>
);

/** What those who watch see and hear of a run, besides its fights. */
export function RunOverlay({ frame, run }: Props) {
  useBoonSounds(undefined);
  return run.stage === "voting" ? <WayVote {...{ frame, run }} /> : <RunStatus {...{ frame, run }} />;
}
