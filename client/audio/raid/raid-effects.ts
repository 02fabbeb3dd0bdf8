import { yetiAttackLike } from "../../../shared/content/creatures.ts";
import { COMBO } from "../../../shared/content/hero.ts";
import { distance, ORIGIN, type Point } from "../../../shared/math/geometry.ts";
import { metres, seconds, TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import type { YetiActionKind } from "../../../shared/raid/yeti-action.ts";
import type { RaidEvent, RaidFrame } from "../../../shared/view/frame.ts";
import { placement } from "../mix/placement.ts";
import { VoicePool, type PoolLimits } from "../mix/voice-pool.ts";
import type { SampleBank } from "../synth/sample-bank.ts";
import type { Sound } from "../synth/sound.ts";
import { BLASTS, WIND_UPS } from "./attack-sounds.ts";
import { HERO_SOUNDS } from "./hero-sounds.ts";
import { YETI_SOUNDS } from "./yeti-sounds.ts";

export const RAID_SOUNDS: readonly Sound[] = [HERO_SOUNDS, YETI_SOUNDS, WIND_UPS, BLASTS].flatMap(
  (family: Record<string, Sound>) => Object.values(family),
);

const POOLS = {
  own: { voices: 4 },
  /** The other heroes' blades and dashes: the busiest sounds, and the least needed. */
  crowd: { voices: 4, gap: 0.13, variation: 0.12 },
  /** Falls, revivals and loot must not be cut short by the next swing, and stay in tune with the music. */
  ownNews: { voices: 2, variation: 0 },
  partyNews: { voices: 2, gap: 0.15, variation: 0 },
  throat: { voices: 1, variation: 0.09 },
  /** A change of pitch would change its length. */
  windUp: { voices: 1, variation: 0 },
  ground: { voices: 4 },
} satisfies Record<string, PoolLimits>;

const OTHER_HEROES_GAIN = 0.35;
const STRIDE = metres(1.6);
/** The Yeti is struck all the time, and cries out only now and then. */
const TICKS_BETWEEN_PAINS = seconds(5);
/** Seconds of quiet before it cries out in pain, or snores. */
const BREATH = 0.7;

const CRIES: Partial<Record<YetiActionKind, Sound>> = {
  roar: YETI_SOUNDS.roar,
  stagger: YETI_SOUNDS.pain,
  gloat: YETI_SOUNDS.gloat,
  dead: YETI_SOUNDS.death,
};

const isAttack = (kind: YetiActionKind): kind is keyof typeof WIND_UPS => kind in WIND_UPS;

/** Turns what happens in a raid into sounds, as heard from one hero, or from the centre by a spectator. */
export class RaidEffects {
  private listener: Point = ORIGIN;
  private lastFootprint: Point = ORIGIN;
  private lastPainTick = -Infinity;
  private readonly pools: Record<keyof typeof POOLS, VoicePool>;

  constructor(bank: SampleBank, output: AudioNode) {
    const pool = (name: keyof typeof POOLS) => new VoicePool(bank, output, POOLS[name]);
    this.pools = {
      own: pool("own"),
      crowd: pool("crowd"),
      ownNews: pool("ownNews"),
      partyNews: pool("partyNews"),
      throat: pool("throat"),
      windUp: pool("windUp"),
      ground: pool("ground"),
    };
  }

  play(frame: RaidFrame, events: readonly RaidEvent[], seat: number | undefined): void {
    this.listener = frame.heroes.find((hero) => hero.seat === seat) ?? ORIGIN;
    // Of several alike in one frame only the first is heard, so the nearest go first.
    const heard = events
      .map((event) => ({ event, source: sourceOf(event, frame) }))
      .sort((a, b) => distance(a.source, this.listener) - distance(b.source, this.listener));
    for (const { event, source } of heard) this.react(event, source, frame);
    this.followYeti(frame);
  }

  private react(event: RaidEvent, source: Point, frame: RaidFrame): void {
    const { own, crowd, ownNews, partyNews, ground } = this.pools;
    const isOther = "seat" in event && source !== this.listener;
    const [moves, news] = isOther ? [crowd, partyNews] : [own, ownNews];
    const place = placement(this.listener, source, isOther ? OTHER_HEROES_GAIN : 1);
    const isFinisher = "combo" in event && event.combo === COMBO.length;
    switch (event.type) {
      case "swing":
        moves.play(isFinisher ? HERO_SOUNDS.heavySwing : HERO_SOUNDS.swing, place);
        break;
      case "strike":
        moves.play(isFinisher ? HERO_SOUNDS.heavyStrike : HERO_SOUNDS.strike, place);
        break;
      case "dash":
      case "dodge":
      case "hurt":
        moves.play(HERO_SOUNDS[event.type], place);
        break;
      case "joined":
      case "heal":
      case "down":
      case "revived":
      case "chest":
        news.play(HERO_SOUNDS[event.type], place);
        break;
      case "damage":
        this.cryInPain(frame);
        break;
      case "action":
        this.beginAction(event.kind, frame);
        break;
      case "blast":
        ground.play(BLASTS[yetiAttackLike(event.telegraph.attack)], place);
        break;
      case "chestDrop":
        news.play(YETI_SOUNDS.chestDrop, place);
        break;
    }
  }

  private beginAction(kind: YetiActionKind, { tick, yeti }: RaidFrame): void {
    const { throat, windUp } = this.pools;
    const place = placement(this.listener, yeti);
    const cry = isAttack(kind) ? YETI_SOUNDS.attack : CRIES[kind];
    if (cry) throat.play(cry, place);
    windUp.stop();
    if (!isAttack(kind)) return;
    // A warning is as loud from any distance. News of it comes late, and it must still end on the blow.
    const skip = Math.max(0, tick - yeti.action.startTick) / TICKS_PER_SECOND;
    windUp.play(WIND_UPS[kind], { pan: place.pan, skip });
  }

  private cryInPain({ tick, yeti }: RaidFrame): void {
    const { throat } = this.pools;
    // Either way round, since another room counts its ticks from elsewhere.
    if (throat.quietFor < BREATH || Math.abs(tick - this.lastPainTick) < TICKS_BETWEEN_PAINS) return;
    this.lastPainTick = tick;
    throat.play(YETI_SOUNDS.pain, placement(this.listener, yeti));
  }

  /** The sounds that no event announces. */
  private followYeti({ yeti }: RaidFrame): void {
    const { throat, ground } = this.pools;
    const { kind } = yeti.action;
    if (kind === "sleep" && throat.quietFor > BREATH)
      throat.play(YETI_SOUNDS.snore, placement(this.listener, yeti));
    if (kind === "chase") {
      if (distance(this.lastFootprint, yeti) < STRIDE) return;
      ground.play(YETI_SOUNDS.footstep, placement(this.listener, yeti));
    }
    this.lastFootprint = { x: yeti.x, y: yeti.y };
  }
}

function sourceOf(event: RaidEvent, { heroes, yeti }: RaidFrame): Point {
  if (event.type === "blast") return event.telegraph;
  return ("seat" in event && heroes.find(({ seat }) => seat === event.seat)) || yeti;
}
