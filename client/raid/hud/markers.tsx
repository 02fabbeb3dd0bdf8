import "./markers.css";
import { useRef, useState } from "preact/hooks";
import { partyColour } from "../../../shared/content/colours.ts";
import { distance } from "../../../shared/math/geometry.ts";
import { metres } from "../../../shared/math/units.ts";
import { PINGS } from "../../../shared/protocol/signals.ts";
import type { HeroFrame, RaidFrame } from "../../../shared/view/frame.ts";
import { useFrame } from "../../app/frames.ts";
import { texts } from "../../i18n/index.ts";
import { barHeightOf } from "../../scene/hero/hero-rig.ts";
import { Icon } from "../../ui/icon.tsx";
import type { Call } from "../../room/stay.ts";
import { keptOnScreen, placeAt } from "./anchor.ts";
import { HeroName } from "./party-frames.tsx";

/** In metres. */
const NAME_ABOVE_BAR = 0.25;
/** Clear of the notch, the boss bar and the thumbs. */
const EDGE = { x: 70, y: 78 };

/** Two names this near, in shares of the screen's shorter side, would be written over each other. */
const CROWDING = { x: 0.11, y: 0.032 };

interface TagProps {
  hero: HeroFrame;
  call: Call | undefined;
  named: boolean;
  /** The name fades while an earlier one is in its way. */
  givesWay: boolean;
}

function NameTag({ hero, call, named, givesWay }: TagProps) {
  const element = useRef<HTMLDivElement>(null);
  useFrame(({ frame, project }) => {
    const drawn = frame.heroes.find(({ seat }) => seat === hero.seat);
    if (!drawn || !element.current) return;
    const placeOf = (of: HeroFrame) => project(of, metres(barHeightOf(of) + NAME_ABOVE_BAR));
    const place = placeOf(drawn);
    placeAt(element.current, place);
    if (!givesWay) return;
    const side = Math.min(innerWidth, innerHeight);
    const isCrowded = frame.heroes
      .filter(({ colour, bot }) => colour < drawn.colour && !bot)
      .map(placeOf)
      .some(
        ({ x, y }) => Math.abs(x - place.x) < CROWDING.x * side && Math.abs(y - place.y) < CROWDING.y * side,
      );
    element.current.toggleAttribute("data-crowded", isCrowded);
  });
  return (
    <div class="marker" ref={element} data-seat={hero.seat}>
      <div class={`name-tag ${hero.away ? "absent" : ""}`}>
        {call && (
          <p key={call.at} class="pill bubble">
            <Icon name={call.signal} /> {texts.value.signals[call.signal]}
          </p>
        )}
        {named && <HeroName hero={hero} />}
      </div>
    </div>
  );
}

/** Points from the edge of the screen to a fallen ally beyond it. */
function FallenArrow({ hero }: { hero: HeroFrame }) {
  const element = useRef<HTMLDivElement>(null);
  useFrame(({ project }) => {
    if (!element.current) return;
    const body = project(hero, 0);
    const shown = keptOnScreen(body, EDGE);
    element.current.hidden = distance(body, keptOnScreen(body, { x: 0, y: 0 })) === 0;
    element.current.style.setProperty("--towards", `${Math.atan2(body.y - shown.y, body.x - shown.x)}rad`);
    placeAt(element.current, shown);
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
function GroundPing({ hero, call }: { hero: HeroFrame; call: Call }) {
  const element = useRef<HTMLDivElement>(null);
  const [spot] = useState({ x: hero.x, y: hero.y });
  useFrame(
    ({ project }) => element.current && placeAt(element.current, keptOnScreen(project(spot, 0), EDGE)),
  );
  return (
    <div class="marker" ref={element}>
      <div class="ground-ping" style={{ "--colour": partyColour(hero.colour) }}>
        <Icon name={call.signal} />
      </div>
    </div>
  );
}

/** Labels that follow the scene. They are HTML, so that a name in any script stays plain text. */
export function Markers({
  frame,
  seat,
  calls,
}: {
  frame: RaidFrame;
  seat: number | undefined;
  calls: Call[];
}) {
  const fighting = frame.stage === "fighting";
  return (
    <div aria-hidden="true">
      {frame.heroes.map((hero) => {
        const call = calls.find((made) => made.seat === hero.seat);
        const isOwn = hero.seat === seat;
        // Only the names that a player might call out: eight of them would hide the fight.
        const named = !hero.bot && (frame.stage === "sleeping" || (fighting && !isOwn));
        return (
          <div key={hero.seat}>
            {call && PINGS.some((ping) => ping === call.signal) && (
              <GroundPing key={call.at} hero={hero} call={call} />
            )}
            {(named || call) && (
              <NameTag hero={hero} call={call} named={named} givesWay={seat === undefined} />
            )}
            {fighting && seat !== undefined && !isOwn && hero.health === 0 && !hero.away && (
              <FallenArrow hero={hero} />
            )}
          </div>
        );
      })}
    </div>
  );
}
