import "./outcome.css";
import { useRef } from "preact/hooks";
import { secondsToTicks } from "../../../../shared/math/units.ts";
import type { RoomInfo } from "../../../../shared/protocol/room-schema.ts";
import { CHEST_DROP_TICKS, type HeroFrame, type RaidFrame } from "../../../../shared/view/raid-frame.ts";
import type { MessageSender } from "../../../net/room-connection.ts";
import { texts } from "../../../platform/language/index.ts";
import { RewardLine } from "../../../widgets/room/reward-line.tsx";
import { WeatherGoldModifier } from "../../../widgets/weather/gold-modifier.tsx";
import { bossHealthPercent } from "../hud/boss-bar.tsx";
import { ChestButton } from "./chest.tsx";
import { NextFightCountdown, Scoreboard } from "./scoreboard.tsx";
import { bossName } from "../../../widgets/raid/mechanic-texts.ts";

/** A title has the screen to itself for this long, before the scores come in under it. */
export const OUTCOME_TITLE_TICKS = secondsToTicks(2.5);

interface Props {
  frame: RaidFrame;
  /** Undefined for a spectator. */
  me: HeroFrame | undefined;
  sender: MessageSender;
  room: RoomInfo;
}

/** How many ticks `condition` has held for. */
function useTicksSince(condition: boolean, tick: number): number {
  const since = useRef<number | undefined>(undefined);
  since.current = condition ? (since.current ?? tick) : undefined;
  return tick - (since.current ?? tick);
}

function Defeat({ frame, me, sender, room }: Props) {
  const t = texts.value;
  const lost = frame.stage === "lost";
  const settled = useTicksSince(true, frame.tick) > OUTCOME_TITLE_TICKS;
  const scored = lost && frame.tick - frame.stageTick > OUTCOME_TITLE_TICKS;
  const hasHelp = frame.heroes.some(({ health, away }) => health > 0 && !away);
  const waiting = (me?.reviveProgress ?? 0) > 0 ? t.beingRevived : hasHelp ? t.awaitRevive : t.awaitReturn;
  return (
    <section
      class={`overlay outcome defeat ${scored ? "scored" : settled && !lost ? "watching" : ""}`}
      data-testid="defeat"
    >
      <h1 aria-live="assertive">{me?.health === 0 ? t.youDied : t.partyFell}</h1>
      <p>{lost ? t.raidLost(bossName(frame), bossHealthPercent(frame)) : waiting}</p>
      {scored && <Scoreboard frame={frame} me={me} sender={sender} room={room} />}
    </section>
  );
}

function Victory({ frame, me, sender, room }: Props) {
  const t = texts.value;
  const dropped = frame.tick - frame.stageTick >= CHEST_DROP_TICKS;
  const opened = me ? me.openedChest : dropped;
  const scored = useTicksSince(opened, frame.tick) > OUTCOME_TITLE_TICKS;
  return (
    // Taps that begin while the chest is still falling go on to open it.
    <section
      class={`overlay outcome victory ${scored ? "scored" : ""}`}
      data-testid="victory"
      data-repeats={(me && !opened) || undefined}
    >
      {(opened || !dropped) && (
        <h1 key={opened} aria-live="polite">
          {opened ? t.questComplete : t.bossFell(bossName(frame))}
        </h1>
      )}
      {me &&
        opened &&
        (me.gold > 0 ? (
          <div class="row centred earnings">
            <RewardLine reward={room.rewards[me.seat]} />
            <WeatherGoldModifier sky={frame.sky} />
          </div>
        ) : (
          <p class="share">{t.noShare}</p>
        ))}
      {!opened && <NextFightCountdown frame={frame} />}
      {dropped && !opened && <ChestButton onOpen={() => sender.send("openChest")} />}
      {scored && <Scoreboard frame={frame} me={me} sender={sender} room={room} />}
    </section>
  );
}

export function RaidOutcome(props: Props) {
  if (props.frame.stage === "won") return <Victory {...props} />;
  return props.frame.stage === "lost" || props.me?.health === 0 ? <Defeat {...props} /> : null;
}
