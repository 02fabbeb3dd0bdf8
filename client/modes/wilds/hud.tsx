import { useEffect, useState } from "preact/hooks";
import type { ServerMessages } from "../../../shared/protocol/messages.ts";
import { wildsParty } from "../../../shared/wilds/party.ts";
import { namedPlaceIdAt } from "../../../shared/wilds/walker-collision.ts";
import { controls, isGameplayKey } from "../../platform/controls/controls.ts";
import { useKeyDown } from "../../platform/controls/use-key-down.ts";
import { inLanguage } from "../../platform/language/in-language.ts";
import { formatNumber, texts } from "../../platform/language/index.ts";
import { settings } from "../../platform/settings.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { playBattleCue } from "../../widgets/battle/battle-canvas.tsx";
import { FrostMeter } from "../../widgets/weather/frost-meter.tsx";
import { targetName } from "./display-names.ts";
import { useHint, type HintName } from "./hints.ts";
import { wildsTexts } from "./texts.ts";
import { ValleyWeather } from "./valley-weather.tsx";
import type { WildsProps } from "./wilds-props.ts";

type HudPanel = "menu" | "party" | "journal";
const KEYS: Partial<Record<string, HudPanel>> = { escape: "menu", p: "party", m: "journal" };
const NOTICE_SHOWN_MS = 4000;

function PartyButton({ content, journey, onPress }: WildsProps & { onPress: () => void }) {
  const t = wildsTexts();
  return (
    <Button class="party-button" icon="party" label={t.party.title} testId="party" onPress={onPress}>
      <span class="stack">
        <span class="row">
          <b data-testid="level">{t.level(journey.hero.lvl)}</b>
          <span class="gold-count" data-testid="gold">
            <Icon name="coin" /> {formatNumber(journey.gold)}
          </span>
        </span>
        <span class="health-pips">
          {wildsParty({ content, progress: journey.progress }).map(({ id, health }) => (
            <i
              key={id}
              class={health === 0 ? "down" : health <= 0.5 ? "half" : ""}
              style={{ "--share": health }}
            />
          ))}
        </span>
      </span>
    </Button>
  );
}

function goalText({ content, status: { goal } }: WildsProps): { name: string; place?: string } {
  const target = content.targets[goal ?? ""];
  if (!goal || !target) return { name: wildsTexts().noGoal };
  const place = content.valley.places[namedPlaceIdAt(content.valley, target) ?? ""];
  return { name: targetName(content, goal), place: place && inLanguage(place.names) };
}

function hintText(name: HintName): string {
  const device = controls.device.value;
  const { move } = texts.value.hints;
  if (name === "move")
    return move[device === "touch" && settings.value.leftHanded ? "touchLeftHanded" : device];
  const { hints } = wildsTexts();
  return name === "throw" ? hints.throw[device] : hints[name];
}

function useEventNotice({ session }: WildsProps) {
  const [notice, setNotice] = useState<ServerMessages["happened"]>();
  const latest = session.happened.value;
  useEffect(() => {
    if (!latest) return;
    session.happened.value = undefined;
    setNotice(latest);
    if (latest.type !== "frozen") playBattleCue("yourTurn");
  }, [latest]);
  useEffect(() => {
    const timer = setTimeout(() => setNotice(undefined), NOTICE_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return notice?.type;
}

/** The HUD while the player walks. `isFree` unless a panel is open. */
export function WildsHud({
  isFree,
  onOpen,
  ...wilds
}: WildsProps & { isFree: boolean; onOpen: (panel: HudPanel) => void }) {
  const t = wildsTexts();
  const notice = useEventNotice(wilds);
  const hint = useHint(wilds, isFree && !notice);
  const goal = goalText(wilds);
  function press(event: KeyboardEvent): void {
    const panel = KEYS[event.key.toLowerCase()];
    if (!panel || !isFree || event.repeat || !isGameplayKey(event)) return;
    // Or an Escape would close what it opens.
    event.preventDefault();
    onOpen(panel);
  }
  useKeyDown(press, [isFree]);

  return (
    <div class="wilds-hud" data-testid="wilds-hud">
      <FrostMeter percent={wilds.session.frost.value} />
      <div class="top">
        <PartyButton {...wilds} onPress={() => onOpen("party")} />
        <Button class="goal-button" icon="flag" testId="journal" onPress={() => onOpen("journal")}>
          <span class="stack">
            <small class="quiet clipped">{[t.goal, goal.place].filter(Boolean).join(" · ")}</small>
            <b class="clipped">{goal.name}</b>
          </span>
        </Button>
        <Button icon="menu" label={texts.value.menu} testId="menu" onPress={() => onOpen("menu")} />
      </div>
      <ValleyWeather {...wilds} isFree={isFree} />
      <div class="asides" role="status">
        {notice && isFree && (
          <p key={notice} class={`pill news ${notice}`} data-testid="news">
            {t.notice[notice]}
          </p>
        )}
        {hint && (
          <p key={hint} class="pill" data-testid="hint">
            {hintText(hint)}
          </p>
        )}
      </div>
      <p class="rotate-hint pill">
        <Icon name="rotate" /> {texts.value.rotate}
      </p>
    </div>
  );
}
