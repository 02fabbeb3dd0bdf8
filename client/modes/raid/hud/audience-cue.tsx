import "./audience-cue.css";
import { useRef } from "preact/hooks";
import { secondsToTicks } from "../../../../shared/math/units.ts";
import { isGiftShown, type AudienceChoice } from "../../../../shared/view/audience-choice.ts";
import type { RaidFrame } from "../../../../shared/view/raid-frame.ts";
import { useRaidFrame } from "../../../render/raid-frame-source.ts";
import { Icon } from "../../../ui/icon.tsx";
import { clampToScreen, moveElementTo } from "../../../ui/screen-position.ts";
import { audienceTexts, CHOICE_ICONS, choiceName } from "../../../widgets/raid/audience-texts.ts";
import { EDGE } from "./markers.tsx";

const ANNOUNCED_TICKS = secondsToTicks(4);

/** At the edge of the screen for those who cannot see that far. */
function GiftMarker({ choice }: { choice: AudienceChoice }) {
  const element = useRef<HTMLDivElement>(null);
  useRaidFrame(
    ({ project }) =>
      element.current && moveElementTo(element.current, clampToScreen(project(choice, 0), EDGE)),
  );
  return (
    <div class="marker" ref={element} data-testid="gift">
      <div class="ground-ping gift-spot" />
      <div class="gift">
        <Icon name={CHOICE_ICONS[choice.kind]} />
      </div>
    </div>
  );
}

/** Says what the audience has voted for, and shows where its gift lies. */
export function AudienceCue({ frame, choice }: { frame: RaidFrame; choice: AudienceChoice }) {
  const t = audienceTexts();
  const { kind, startTick, takenTick } = choice;
  const name = choiceName(frame.encounter, choice);
  const since = takenTick || startTick;
  const news = kind === "trick" ? t.trick(name) : takenTick ? t.taken(name, t.effects[kind]) : t.fetch(name);
  return (
    <>
      {isGiftShown(choice, frame.tick) && <GiftMarker key={startTick} choice={choice} />}
      {frame.tick - since < ANNOUNCED_TICKS && (
        <p key={`news ${since}`} class="pill audience-news" data-testid="audience-news">
          {news}
        </p>
      )}
    </>
  );
}
