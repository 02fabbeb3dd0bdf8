import { useMemo } from "preact/hooks";
import { partyColour } from "../../../../shared/content/party-colours.ts";
import type { RoomInfo } from "../../../../shared/protocol/room-schema.ts";
import type { HeroFrame, RaidFrame } from "../../../../shared/view/raid-frame.ts";
import { heroTexts } from "../../../platform/language/heroes.ts";
import { texts } from "../../../platform/language/index.ts";
import { Icon } from "../../../ui/icon.tsx";
import { FrostIcon } from "../../../widgets/weather/frost-meter.tsx";
import { CLASS_ICONS } from "../../../platform/class-icons.ts";

/** A hero's name in their colour, marked if it is a bot's. The number that sets a namesake apart is never clipped. */
export function HeroName({ hero }: { hero: Pick<HeroFrame, "name" | "colour"> & { bot?: boolean } }) {
  const [stem, number] = hero.name.split(/(?= \d{1,2}$)/);
  return (
    <span class="hero-name" style={{ "--colour": partyColour(hero.colour) }}>
      <bdi class="clipped">{stem}</bdi>
      {number && <bdi>{number}</bdi>}
      {hero.bot && <small>{texts.value.bot}</small>}
    </span>
  );
}

function PartyFrame({ hero, isOwn, isHost }: { hero: HeroFrame; isOwn: boolean; isHost: boolean }) {
  const t = texts.value;
  const { name, bot, colour, heroClass, away, idle, health, maxHealth, frost } = hero;
  // Every frame brings a new hero, but seldom a change to what shows here.
  return useMemo(
    () => (
      <li
        class={`${isOwn ? "own" : ""} ${away || idle ? "absent" : ""} ${health === 0 ? "fallen" : ""}`}
        style={{ "--colour": partyColour(colour), "--share": health / maxHealth }}
      >
        <span class="class-badge" role="img" aria-label={heroTexts.value.classes[heroClass]}>
          <Icon name={CLASS_ICONS[heroClass].badge} />
        </span>
        <HeroName hero={hero} />
        {(away || idle) && <small>{away ? t.away : t.idle}</small>}
        {health === 0 ? <Icon name="skull" /> : <FrostIcon percent={frost} />}
        {!bot && isHost && (
          <span class="host-badge" role="img" aria-label={t.host.badge}>
            <Icon name="crown" />
          </span>
        )}
      </li>
    ),
    [name, bot, colour, heroClass, away, idle, health, maxHealth, frost, isOwn, isHost, t],
  );
}

export function PartyFrames({
  frame,
  seat,
  room,
}: {
  frame: RaidFrame;
  seat: number | undefined;
  room: RoomInfo;
}) {
  const heroes = [...frame.heroes].sort((a, b) => Number(b.seat === seat) - Number(a.seat === seat));
  return (
    <ul class="party">
      {heroes.map((hero) => (
        <PartyFrame
          key={hero.seat}
          hero={hero}
          isOwn={hero.seat === seat}
          isHost={hero.seat === room.hostSeat}
        />
      ))}
    </ul>
  );
}
