import { partyColour } from "../../../shared/content/colours.ts";
import type { RoomInfo } from "../../../shared/protocol/room-schema.ts";
import type { HeroFrame, RaidFrame } from "../../../shared/view/frame.ts";
import { CLASS_ICONS } from "../../controls/class-icons.ts";
import { heroTexts } from "../../i18n/heroes.ts";
import { texts } from "../../i18n/index.ts";
import { Icon } from "../../ui/icon.tsx";
import { FrostSign } from "../../weather/frost-meter.tsx";

/** A hero's name in their colour, marked if it is a bot's. */
export const HeroName = ({ hero }: { hero: HeroFrame }) => (
  <span class="hero-name" style={{ "--colour": partyColour(hero.colour) }}>
    <bdi class="clipped">{hero.name}</bdi>
    {hero.bot && <small>{texts.value.bot}</small>}
  </span>
);

export function PartyFrames({
  frame,
  seat,
  room,
}: {
  frame: RaidFrame;
  seat: number | undefined;
  room: RoomInfo;
}) {
  const t = texts.value;
  const heroes = [...frame.heroes].sort((a, b) => Number(b.seat === seat) - Number(a.seat === seat));
  return (
    <ul class="party">
      {heroes.map((hero) => (
        <li
          key={hero.seat}
          class={`${hero.seat === seat ? "own" : ""} ${hero.away || hero.idle ? "absent" : ""} ${hero.health === 0 ? "fallen" : ""}`}
          style={{ "--colour": partyColour(hero.colour), "--share": hero.health / hero.maxHealth }}
        >
          <span class="class-badge" role="img" aria-label={heroTexts.value.classes[hero.heroClass]}>
            <Icon name={CLASS_ICONS[hero.heroClass].badge} />
          </span>
          <HeroName hero={hero} />
          {(hero.away || hero.idle) && <small>{hero.away ? t.away : t.idle}</small>}
          {hero.health === 0 ? <Icon name="skull" /> : <FrostSign percent={hero.frost} />}
          {!hero.bot && hero.seat === room.hostSeat && (
            <span class="host-badge" role="img" aria-label={t.host.badge}>
              <Icon name="crown" />
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
