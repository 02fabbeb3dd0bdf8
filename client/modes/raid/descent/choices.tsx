import "./choices.css";
import type { ComponentChildren } from "preact";
import type { Way } from "../../../../shared/descent/draws.ts";
import { RUN_RULES } from "../../../../shared/descent/rules.ts";
import { TICKS_PER_SECOND } from "../../../../shared/math/units.ts";
import type { HeroFrame, RaidFrame } from "../../../../shared/view/raid-frame.ts";
import type { RunView } from "../../../../shared/view/run-view.ts";
import { WEATHER_RULES } from "../../../../shared/weather/rules.ts";
import { isGameplayKey } from "../../../platform/controls/controls.ts";
import { useKeyDown } from "../../../platform/controls/use-key-down.ts";
import { inLanguage } from "../../../platform/language/in-language.ts";
import { Button } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { BossArt } from "../../../widgets/bosses/boss-art.tsx";
import { BoonFace, BoonIcon, boonStyle } from "../../../widgets/descent/boon-card.tsx";
import { handicapSentence } from "../../../widgets/descent/boon-texts.ts";
import { descentTexts } from "../../../widgets/descent/texts.ts";
import { WeatherIcon } from "../../../widgets/weather/icon.tsx";
import { HeroName } from "../hud/party-frames.tsx";

export const secondsUntil = (tick: number, frame: RaidFrame): number =>
  Math.max(0, Math.ceil((tick - frame.tick) / TICKS_PER_SECOND));

/** The keys 1, 2 and 3 choose a card. */
function useNumberKeys(onChoose: ((place: number) => void) | undefined): void {
  function press(event: KeyboardEvent): void {
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
    if (digit && !event.repeat && isGameplayKey(event)) onChoose?.(Number(digit) - 1);
  }
  useKeyDown(press, [onChoose]);
}

interface ScreenProps {
  title: string;
  detail: ComponentChildren;
  /** Undefined while no clock runs. */
  seconds: number | undefined;
  testId: string;
  children: ComponentChildren;
}

const ChoiceScreen = ({ title, detail, seconds, testId, children }: ScreenProps) => (
  <section class="run-choice" data-testid={testId}>
    <header>
      {seconds !== undefined && (
        <b class={`run-clock ${seconds <= 5 ? "urgent" : ""}`} role="timer">
          {seconds}
        </b>
      )}
      <div>
        <h1 class="clipped">{title}</h1>
        <p class="row quiet">{detail}</p>
      </div>
    </header>
    <div class="run-cards">{children}</div>
  </section>
);

function WayTwist({ way: { weather, handicap } }: { way: Way }) {
  if (weather)
    return (
      <>
        <WeatherIcon weather={weather} /> {inLanguage(WEATHER_RULES[weather].names)}
      </>
    );
  return (
    <>
      <Icon name="skull" /> {handicap ? handicapSentence(handicap) : descentTexts().noTwist}
    </>
  );
}

interface VoteProps {
  frame: RaidFrame;
  run: RunView;
  /** Only for those who have a vote. */
  seat?: number;
  onVote?: (way: 0 | 1) => void;
}

export function WayVote({ frame, run, seat, onVote }: VoteProps) {
  const t = descentTexts();
  const vote = (place: number) => (place === 0 || place === 1) && onVote?.(place);
  useNumberKeys(vote);
  return (
    <ChoiceScreen
      title={onVote ? t.chooseWay : t.partyChooses}
      detail={t.floor(run.depth)}
      seconds={run.endTick > 0 ? secondsUntil(run.endTick, frame) : undefined}
      testId="way-vote"
    >
      {run.ways.map((way, place) => {
        const boss = run.bosses.find(({ id }) => id === way.boss);
        return (
          <Button
            key={place}
            class="way-card"
            testId={`way-${way.reward}`}
            pressed={seat !== undefined && run.votes[seat] === place}
            disabled={!onVote}
            onPress={() => vote(place)}
          >
            {boss && <BossArt boss={boss} />}
            <span class="voters">
              {frame.heroes.map(
                (hero) => run.votes[hero.seat] === place && <HeroName key={hero.seat} hero={hero} />,
              )}
            </span>
            <bdi class="way-boss clipped">{boss && inLanguage(boss.names)}</bdi>
            <span class="row way-twist">
              <WayTwist way={way} />
            </span>
            <b class="row way-reward">
              <Icon name={way.reward === "gold" ? "coin" : "plus"} />
              {way.reward === "gold" ? t.rewards.gold(RUN_RULES.gold.richWay) : t.rewards.boon}
            </b>
          </Button>
        );
      })}
    </ChoiceScreen>
  );
}

interface PickProps {
  frame: RaidFrame;
  run: RunView;
  me: HeroFrame;
  offer: RunView["offers"][string];
  onPick: (boon: string) => void;
}

export function BoonPick({ frame, run, me, offer, onPick }: PickProps) {
  const t = descentTexts();
  const owned = me.kit.boons ?? [];
  function pick(place: number): void {
    const boon = offer.boons[place];
    if (boon) onPick(boon.id);
  }
  useNumberKeys(pick);
  const detail = (
    <>
      <span class="clipped">
        {t.floor(run.depth)} · <bdi>{inLanguage(frame.encounter.names)}</bdi>
      </span>
      {owned.map((boon) => (
        <span key={boon.id} role="img" aria-label={inLanguage(boon.names)}>
          <BoonIcon boon={boon} />
        </span>
      ))}
    </>
  );
  const seconds = offer.byTick > 0 ? secondsUntil(offer.byTick, frame) : undefined;
  return (
    <ChoiceScreen title={t.pickBoon(offer.left)} {...{ detail, seconds }} testId="boon-pick">
      {offer.boons.map((boon, place) => (
        <div key={`${offer.left} ${boon.id}`} class="boon-slot" style={boonStyle(boon)} data-boon={boon.id}>
          <Button class="boon-card" testId="boon-card" onPress={() => pick(place)}>
            <BoonFace {...{ boon, owned }} />
          </Button>
        </div>
      ))}
    </ChoiceScreen>
  );
}
