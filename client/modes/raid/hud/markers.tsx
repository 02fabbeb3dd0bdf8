import "./markers.css";
import { useRef, useState } from "preact/hooks";
import { partyColour } from "../../../../shared/content/party-colours.ts";
import { distance } from "../../../../shared/math/geometry.ts";
import { PINGS } from "../../../../shared/protocol/signals.ts";
import type { HeroFrame, RaidFrame } from "../../../../shared/view/raid-frame.ts";
import type { ShownSignal } from "../../../net/room-session.ts";
import { deferUntilAsked } from "../../../platform/deferred.ts";
import { useRaidFrame } from "../../../render/raid-frame-source.ts";
import { Icon } from "../../../ui/icon.tsx";
import { clampToScreen, moveElementTo } from "../../../ui/screen-position.ts";
import { NameTag, type NameTagBounds } from "./name-tag.tsx";

const audienceCode = deferUntilAsked("audience", () => import("./audience-cue.tsx"));

/** Clear of the notch, the boss bar and the thumbs. */
export const EDGE = { x: 70, y: 78 };

/** Points from the edge of the screen to a fallen ally beyond it. */
function FallenArrow({ hero }: { hero: HeroFrame }) {
  const element = useRef<HTMLDivElement>(null);
  useRaidFrame(({ project }) => {
    if (!element.current) return;
    const body = project(hero, 0);
    const shown = clampToScreen(body, EDGE);
    element.current.hidden = distance(body, clampToScreen(body, { x: 0, y: 0 })) === 0;
    element.current.style.setProperty("--towards", `${Math.atan2(body.y - shown.y, body.x - shown.x)}rad`);
    moveElementTo(element.current, shown);
  });
  return (
    <div class="marker" ref={element} hidden>
      <div class="fallen-arrow" style={{ "--colour": partyColour(hero.colour) }}>
        <Icon name="skull" />
      </div>
    </div>
  );
}

/** A ping stays where its sender stood, and at the edge of the screen for those who cannot see that far. */
function GroundPing({ hero, sent }: { hero: HeroFrame; sent: ShownSignal }) {
  const element = useRef<HTMLDivElement>(null);
  const [spot] = useState({ x: hero.x, y: hero.y });
  useRaidFrame(
    ({ project }) => element.current && moveElementTo(element.current, clampToScreen(project(spot, 0), EDGE)),
  );
  return (
    <div class="marker" ref={element}>
      <div class="ground-ping" style={{ "--colour": partyColour(hero.colour) }}>
        <Icon name={sent.signal} />
      </div>
    </div>
  );
}

/** Labels that follow the scene. They are HTML, so that a name in any script stays plain text. */
export function HeroMarkers({
  frame,
  seat,
  signals,
}: {
  frame: RaidFrame;
  seat: number | undefined;
  signals: ShownSignal[];
}) {
  const [boxes] = useState(() => new Set<NameTagBounds>());
  const fighting = frame.stage === "fighting";
  const audience = fighting && frame.audienceChoice && audienceCode().module.value;
  return (
    <div aria-hidden="true">
      {audience && frame.audienceChoice && (
        <audience.AudienceCue frame={frame} choice={frame.audienceChoice} />
      )}
      {frame.heroes.map((hero) => {
        const sent = signals.find((each) => each.seat === hero.seat);
        const isOwn = hero.seat === seat;
        // Only the names that a player might call out: eight of them would hide the fight.
        const named = !hero.bot && (frame.stage === "sleeping" || (fighting && !isOwn));
        return (
          <div key={hero.seat}>
            {sent && PINGS.some((ping) => ping === sent.signal) && (
              <GroundPing key={sent.at} hero={hero} sent={sent} />
            )}
            {(named || sent) && (
              <NameTag
                hero={hero}
                sent={sent}
                named={named}
                yieldsTo={fighting && !isOwn ? seat : undefined}
                isOwn={isOwn}
                boxes={boxes}
              />
            )}
            {fighting && seat !== undefined && !isOwn && hero.health === 0 && !hero.away && !hero.idle && (
              <FallenArrow hero={hero} />
            )}
          </div>
        );
      })}
    </div>
  );
}
