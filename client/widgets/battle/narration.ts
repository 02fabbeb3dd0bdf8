import type { BattleEvent, Outcome } from "../../../shared/battle/events.ts";
import { otherSide, type Side } from "../../../shared/battle/fighter.ts";
import type { BattleView } from "../../../shared/battle/view.ts";
import type { Bestiary, LocalisedText, Move } from "../../../shared/content/bestiary/types.ts";
import { bidiIsolate } from "../../../shared/text/bidi.ts";
import { winningSide } from "../../../shared/view/battle-winner.ts";
import { temperatureOf } from "../../../shared/weather/climate.ts";
import { formatDegrees, WEATHER_WORDS, weatherName, weatherPhrase } from "../weather/words.ts";
import { fighterName, fighterViewOf, moveById, sideOfFighter, speciesOf } from "./fighter-lookup.ts";
import { en as logEn } from "./log-en.ts";
import { fr as logFr } from "./log-fr.ts";
import { statArrows } from "./stat-arrows.ts";
import { en } from "./terms-en.ts";
import { fr } from "./terms-fr.ts";

const WORDS = { en: { log: logEn, terms: en }, fr: { log: logFr, terms: fr } };

/** Who reads the log. */
export interface BattleViewer {
  language: keyof LocalisedText;
  /** Undefined for a spectator, for whom each side goes by its owner's name. */
  side: Side | undefined;
  owners: readonly [string, string];
}

export interface LogLine {
  /** The index of its event in the log. */
  index: number;
  text: string;
  /** Whose fighter it is about. */
  side?: Side;
  isHeading?: boolean;
}

type EventOf<Type> = Extract<BattleEvent, { type: Type }>;

/** Reads a log in order, since what explains an event often came before it. */
class Narrator {
  private readonly words;
  private readonly terms;
  private move: Move | undefined;
  private isSuddenDeath = false;
  /** The fighters whose resistance has been explained. Once is enough. */
  private readonly explained = new Set<number>();

  constructor(
    private readonly view: BattleView,
    private readonly bestiary: Bestiary,
    private readonly viewer: BattleViewer,
  ) {
    this.words = WORDS[viewer.language].log;
    this.terms = WORDS[viewer.language].terms;
  }

  describe(event: BattleEvent): string | undefined {
    const { words, terms } = this;
    if (event.type === "turn") return words.turn(event.turn);
    if (event.type === "end") return this.describeEnd(event.outcome);
    if (event.type === "suddenDeath") {
      this.isSuddenDeath = true;
      return words.suddenDeath;
    }
    if (!("fighter" in event)) return this.describeWeather(event);
    const who = this.name(event.fighter);
    const seen = fighterViewOf(this.view, event.fighter);
    switch (event.type) {
      case "windUp":
      case "move":
        return this.describeMoveUse(who, event);
      case "hit":
        return this.describeHit(who, event);
      case "avoided":
        return words.avoided[event.cause](who);
      case "harm":
        return words.harm(who, event.damage, words.causes[event.cause]);
      case "heal":
        if (event.amount > 0) return words.heal(who, event.amount);
        if (this.isSuddenDeath) return words.noHealing(who);
        return (event.health === seen.maxHealth ? words.fullHealth : words.healsNothing)(who);
      case "afflicted":
        return words.afflicted[event.status](who);
      case "immune":
        if (event.status === "stun") return words.stunnedLately(who);
        return words.immune(
          who,
          terms.statuses[event.status],
          terms.affinities[speciesOf(seen, this.bestiary).affinity],
        );
      case "recovered":
        // The stun itself ended earlier: its last turns only give immunity to another.
        return event.status === "stun" ? undefined : words.recovered[event.status](who);
      case "stage":
        if (event.by === 0) return words.atLimit(who, terms.stats[event.stat]);
        return (event.by > 0 ? words.raised : words.lowered)(
          who,
          terms.stats[event.stat],
          statArrows(event.by),
        );
      case "spoils":
        return undefined;
      default:
        return words[event.type](who);
    }
  }

  private name(id: number): string {
    const { language, side, owners } = this.viewer;
    const name = fighterName(this.view, id, this.bestiary, language);
    if (side === undefined) return this.words.owned(name, bidiIsolate(owners[sideOfFighter(id)]));
    return side === sideOfFighter(id) ? this.words.own(name) : this.words.foe(name);
  }

  private describeWeather(event: EventOf<"sky" | "forecast" | "weather">): string {
    const { language, owners } = this.viewer;
    if (event.type === "sky")
      return this.words.sky(weatherPhrase(event.sky, language), formatDegrees(temperatureOf(event.sky)));
    const name = weatherName({ weather: event.weather, hour: this.view.sky?.hour ?? 12 }, language);
    if (event.type === "weather") return WEATHER_WORDS[language].change(name);
    if (event.by === undefined) return this.words.forecast(name);
    return this.words.called(bidiIsolate(owners[event.by]), name);
  }

  private describeMoveUse(
    who: string,
    { type, move: id, fighter, targets }: EventOf<"move" | "windUp">,
  ): string {
    const { words } = this;
    const move = (this.move = moveById(id, this.bestiary));
    const [target = fighter] = targets;
    const isAimed = move.target === "foe" || move.target === "ally";
    const hadChoice =
      isAimed && target !== fighter && this.view.teams[sideOfFighter(target)].slots.length > 1;
    const { priority = 0 } = move;
    const plain = priority === 0 ? words.move : priority > 0 ? words.moveFirst : words.moveLast;
    const sentence = type === "windUp" ? words.windUp : move.windUp ? words.release : plain;
    return sentence(who, move.names[this.viewer.language], hadChoice ? words.on(this.name(target)) : "");
  }

  private describeHit(
    who: string,
    { fighter, damage, effectiveness, lucky, boosted }: EventOf<"hit">,
  ): string {
    const { words, terms } = this;
    const { affinity, traits } = speciesOf(fighterViewOf(this.view, fighter), this.bestiary);
    if (damage === 0) return words.cancelled(who, traits.cancelChance ?? 0);
    const blow = this.move?.affinity;
    const sentence =
      effectiveness === "neutral" || !blow
        ? words.hit(who, damage)
        : words[effectiveness](who, damage, terms.affinities[blow], terms.affinities[affinity]);
    const bonus = boosted && this.move?.bonus;
    const reasons = [
      lucky
        ? words.halved
        : traits.resistance && this.isFirstMention(fighter) && words.resists(traits.resistance),
      bonus && words.bonus(bonus.percent - 100, terms.move.conditions[bonus.when]),
    ];
    return [sentence, ...reasons].filter(Boolean).join(" ");
  }

  private isFirstMention(fighter: number): boolean {
    const isFirstMention = !this.explained.has(fighter);
    this.explained.add(fighter);
    return isFirstMention;
  }

  private describeEnd(outcome: Outcome): string {
    const { side, owners } = this.viewer;
    const winner = winningSide({ outcome });
    if (winner === undefined) return this.words.end[outcome];
    if (side !== undefined) return this.words.end[side === winner ? "PLAYER_WON" : "PLAYER_LOST"];
    return this.words.wonBy(bidiIsolate(owners[winner]), bidiIsolate(owners[otherSide(winner)]));
  }
}

/** A battle's log as whole sentences, which say what happened and why. */
export function narrateLog(
  log: readonly BattleEvent[],
  view: BattleView,
  bestiary: Bestiary,
  viewer: BattleViewer,
): LogLine[] {
  const narrator = new Narrator(view, bestiary, viewer);
  return log.flatMap((event, index) => {
    const text = narrator.describe(event);
    if (text === undefined) return [];
    return {
      index,
      text: text.charAt(0).toUpperCase() + text.slice(1),
      side: "fighter" in event ? sideOfFighter(event.fighter) : undefined,
      isHeading: event.type === "turn",
    };
  });
}
