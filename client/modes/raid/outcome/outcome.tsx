import "./outcome.css";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { secondsToTicks } from "../../../../shared/math/units.ts";
import {
  CHEST_DROP_TICKS,
  type HeroFrame,
  type RaidFrame,
  isPracticeFight,
} from "../../../../shared/view/raid-frame.ts";
import { texts } from "../../../platform/language/index.ts";
import { RewardLine } from "../../../widgets/room/reward-line.tsx";
import { WeatherGoldModifier } from "../../../widgets/weather/gold-modifier.tsx";
import { bossHealthPercent } from "../hud/boss-bar.tsx";
import { ChestButton } from "./chest.tsx";
import { FallCause, ReviveState } from "./fall.tsx";
import { AgainButton, NextRoundNotice, Scoreboard, type OutcomeProps } from "./scoreboard.tsx";
import { outcomeTexts } from "./texts.ts";
import { bossName } from "../../../widgets/raid/mechanic-texts.ts";

/** A title has the screen to itself for this long, before the scores come in under it. */
export const OUTCOME_TITLE_TICKS = secondsToTicks(2.5);

interface Props extends OutcomeProps {
  /** Undefined for a spectator. */
  me: HeroFrame | undefined;
}

export const bossHealthLeft = (frame: RaidFrame): string =>
  outcomeTexts().bossHadLeft(bossName(frame), bossHealthPercent(frame));

/** Whether a title has had its time since `isShown` became true. One that is there from the start may have. */
function useTitleRead(isShown: boolean, tick: number, isReadAtFirst = false): boolean {
  const since = useRef(isReadAtFirst ? -Infinity : undefined);
  since.current = isShown ? (since.current ?? tick) : undefined;
  return tick - (since.current ?? tick) > OUTCOME_TITLE_TICKS;
}

/** The children show once the party has fallen, and its title has had its time. */
export function Defeat({
  frame,
  me,
  children,
}: Pick<Props, "me"> & { frame: RaidFrame; children: ComponentChildren }) {
  const lost = frame.stage === "lost";
  const watching = useTitleRead(true, frame.tick) && !lost;
  const scored = lost && frame.tick - frame.stageTick > OUTCOME_TITLE_TICKS;
  const fallen = me?.health === 0 ? me : undefined;
  return (
    <section
      class={`overlay outcome defeat ${scored ? "scored" : watching ? "watching" : ""}`}
      data-testid="defeat"
    >
      <h1 aria-live="assertive">{fallen ? outcomeTexts().youDied : texts.value.partyFell}</h1>
      {fallen && !scored && <FallCause frame={frame} me={fallen} />}
      {fallen && !lost && <ReviveState frame={frame} me={fallen} />}
      {lost && !scored && <p>{bossHealthLeft(frame)}</p>}
      {scored && children}
    </section>
  );
}

function Victory({ session, view, me }: Props) {
  const t = outcomeTexts();
  const { frame, room } = view;
  const dropped = frame.tick - frame.stageTick >= CHEST_DROP_TICKS;
  const opened = me ? me.openedChest : dropped;
  // Back from a replay, the scores are there at once.
  const scored = useTitleRead(opened, frame.tick, opened);
  return (
    // Taps that begin while the chest is still falling go on to open it.
    <section
      class={`overlay outcome victory ${scored ? "scored" : ""}`}
      data-testid="victory"
      data-repeats={(me && !opened) || undefined}
    >
      {(opened || !dropped) && (
        <h1 key={opened} aria-live="polite">
          {opened ? t.questComplete : texts.value.bossFell(bossName(frame))}
        </h1>
      )}
      {me &&
        opened &&
        (me.gold > 0 ? (
          <div class="row centred earnings">
            <RewardLine reward={room.rewards[me.seat]} />
            {!room.rewards[me.seat]?.unpaid && <WeatherGoldModifier sky={frame.sky} />}
          </div>
        ) : (
          <p class="share">{t.noShare}</p>
        ))}
      {dropped && !opened && <ChestButton onOpen={() => session.openChest()} />}
      {!scored && (
        <div class="row centred way-on">
          {(!opened || view.nextStage) && <NextRoundNotice view={view} />}
          {view.nextStage && <AgainButton {...{ session, view }} />}
        </div>
      )}
      {scored && <Scoreboard {...{ session, view }} />}
    </section>
  );
}

/** There is no chest to open. */
function PracticeVictory({ session, view }: OutcomeProps) {
  const { frame } = view;
  const scored = frame.tick - frame.stageTick > CHEST_DROP_TICKS + OUTCOME_TITLE_TICKS / 2;
  return (
    <section class={`overlay outcome victory ${scored ? "scored" : ""}`} data-testid="victory">
      <h1 aria-live="polite">
        {scored ? outcomeTexts().practiceWon : texts.value.bossFell(bossName(frame))}
      </h1>
      {scored && <Scoreboard {...{ session, view }} />}
    </section>
  );
}

export function RaidOutcome({ session, view }: OutcomeProps) {
  const { stage, heroes } = view.frame;
  const me = heroes.find(({ seat }) => seat === view.grant.seat);
  if (stage === "won" && isPracticeFight(view.frame)) return <PracticeVictory {...{ session, view }} />;
  if (stage === "won") return <Victory {...{ session, view, me }} />;
  return stage === "lost" || me?.health === 0 ? (
    <Defeat frame={view.frame} me={me}>
      <Scoreboard {...{ session, view }} />
    </Defeat>
  ) : null;
}
