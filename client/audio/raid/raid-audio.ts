import { HEALING_RUNE, isLastComboHit } from "../../../shared/content/hero-attack-and-dash.ts";
import { distance, ORIGIN, type Point } from "../../../shared/math/geometry.ts";
import { metres, secondsToTicks, TICKS_PER_SECOND } from "../../../shared/math/units.ts";
import { BOSS_ID } from "../../../shared/raid/aim.ts";
import type { HeroFrame, RaidEvent, RaidFrame } from "../../../shared/view/raid-frame.ts";
import { gainAndPanAt } from "../mix/spatial.ts";
import { VoicePool, type VoicePoolLimits } from "../mix/voice-pool.ts";
import type { SampleBank } from "../synth/sample-bank.ts";
import type { SoundRecipe } from "../synth/sound.ts";
import { BLAST_SOUNDS, WIND_UP_SOUNDS } from "./attack-sounds.ts";
import { CLASS_ABILITY_SOUNDS, CLASS_SOUNDS } from "./class-sounds.ts";
import { CreatureAudio } from "./creature-audio.ts";
import { CREATURE_CRIES, WINGBEAT_SOUND } from "./creature-sounds.ts";
import { HERO_SOUNDS } from "./hero-sounds.ts";
import { YETI_SOUNDS } from "./yeti-sounds.ts";

/** By family, in the order that a raid needs them. */
export const RAID_SOUNDS: Readonly<Record<string, Readonly<Record<string, SoundRecipe>>>> = {
  ...CLASS_SOUNDS,
  hero: HERO_SOUNDS,
  boss: YETI_SOUNDS,
  trick: CLASS_ABILITY_SOUNDS,
  windUp: WIND_UP_SOUNDS,
  blast: BLAST_SOUNDS,
  ...CREATURE_CRIES,
  wings: { beat: WINGBEAT_SOUND },
};

const POOLS = {
  own: { voices: 4 },
  /** The other heroes' blades and dashes: the busiest sounds, and the least needed. */
  allies: { voices: 4, gap: 0.13, variation: 0.12 },
  /** Falls, revivals and loot must not be cut short by the next swing, and stay in tune with the music. */
  ownEvents: { voices: 2, variation: 0 },
  partyEvents: { voices: 2, gap: 0.15, variation: 0 },
  yetiVoice: { voices: 1, variation: 0.09 },
  /** A change of pitch would change its length. */
  windUp: { voices: 1, variation: 0 },
  lightning: { voices: 1, variation: 0 },
  ground: { voices: 4 },
} satisfies Record<string, VoicePoolLimits>;

const OTHER_HEROES_GAIN = 0.35;
const STRIDE = metres(1.6);
/** The Yeti is struck all the time, and cries out only now and then. */
const TICKS_BETWEEN_PAINS = secondsToTicks(5);
/** Seconds of quiet before it cries out in pain, or snores. */
const QUIET_SECONDS = 0.7;

const CRIES: Partial<Record<string, SoundRecipe>> = {
  roar: YETI_SOUNDS.roar,
  call: YETI_SOUNDS.call,
  stagger: YETI_SOUNDS.pain,
  gloat: YETI_SOUNDS.gloat,
  dead: YETI_SOUNDS.death,
};

/** Turns what happens in a raid into sounds, as heard from one hero, or from the centre by a spectator. */
export class RaidAudio {
  private listener: Point = ORIGIN;
  private lastFootprint: Point = ORIGIN;
  private lastPainTick = -Infinity;
  private lastBolt: number | undefined;
  private readonly pools: Record<keyof typeof POOLS, VoicePool>;
  private readonly creatureAudio: CreatureAudio;

  constructor(bank: SampleBank, output: AudioNode) {
    const pool = (name: keyof typeof POOLS) => new VoicePool(bank, output, POOLS[name]);
    this.creatureAudio = new CreatureAudio(bank, output);
    this.pools = {
      own: pool("own"),
      allies: pool("allies"),
      ownEvents: pool("ownEvents"),
      partyEvents: pool("partyEvents"),
      yetiVoice: pool("yetiVoice"),
      windUp: pool("windUp"),
      lightning: pool("lightning"),
      ground: pool("ground"),
    };
  }

  play(frame: RaidFrame, events: readonly RaidEvent[], seat: number | undefined): void {
    this.listener = frame.heroes.find((hero) => hero.seat === seat) ?? ORIGIN;
    // Of several alike in one frame only the first is heard, so the nearest go first.
    const heard = events
      .map((event) => ({ event, source: sourceOf(event, frame) }))
      .sort((a, b) => distance(a.source, this.listener) - distance(b.source, this.listener));
    for (const { event, source } of heard) this.playEvent(event, source, frame);
    this.followYeti(frame);
    this.warnOfLightning(frame);
    this.creatureAudio.follow(frame, this.listener);
  }

  private playEvent(event: RaidEvent, source: Point, frame: RaidFrame): void {
    const place = gainAndPanAt(this.listener, source);
    if ("seat" in event) {
      const hero = frame.heroes.find(({ seat }) => seat === event.seat);
      if (hero) this.playHeroEvent(event, hero, frame);
    } else if (event.type === "action") this.beginAction(event.kind, frame);
    else if (event.type === "creature") this.creatureAudio.begin(event.creature, this.listener, frame.tick);
    else if (event.type === "blast") this.pools.ground.play(BLAST_SOUNDS[event.telegraph.attack], place);
    else if (event.type === "chestDrop") this.pools.ownEvents.play(YETI_SOUNDS.chestDrop, place);
  }

  private playHeroEvent(
    event: Extract<RaidEvent, { seat: number }>,
    hero: HeroFrame,
    frame: RaidFrame,
  ): void {
    const { own, allies, ownEvents, partyEvents } = this.pools;
    const isOwn = hero === this.listener;
    const [moves, eventPool] = isOwn ? [own, ownEvents] : [allies, partyEvents];
    const place = gainAndPanAt(this.listener, hero, isOwn ? 1 : OTHER_HEROES_GAIN);
    const sounds = CLASS_SOUNDS[hero.heroClass];
    switch (event.type) {
      case "swing":
      case "bolt":
        if ((event.type === "bolt") === (hero.kit.boltTicks !== undefined))
          moves.play(isLastComboHit(event.combo) ? sounds.heavySwing : sounds.swing, place);
        return;
      case "strike":
        if (event.backstab) return moves.play(CLASS_ABILITY_SOUNDS.backstab, place);
        return moves.play(isLastComboHit(event.combo) ? sounds.heavyStrike : sounds.strike, place);
      case "dash":
        return moves.play(sounds.dash, place);
      case "dodge":
      case "hurt":
        return moves.play(HERO_SOUNDS[event.type], place);
      case "taunt":
      case "rune":
        return eventPool.play(CLASS_ABILITY_SOUNDS[event.type], place);
      case "heal":
        if (event.amount > Math.ceil((hero.maxHealth * HEALING_RUNE.healthPercent) / 100))
          return eventPool.play(HERO_SOUNDS.heal, place);
        return moves.play(CLASS_ABILITY_SOUNDS.mend, place);
      case "look":
        return eventPool.play(HERO_SOUNDS.joined, place);
      case "joined":
      case "down":
      case "revived":
      case "chest":
        return eventPool.play(HERO_SOUNDS[event.type], place);
      case "damage":
        if (event.enemy === BOSS_ID) this.cryInPain(frame);
    }
  }

  private beginAction(kind: string, { tick, boss }: RaidFrame): void {
    const { yetiVoice, windUp } = this.pools;
    const place = gainAndPanAt(this.listener, boss);
    const cry = kind in WIND_UP_SOUNDS ? YETI_SOUNDS.attack : CRIES[kind];
    if (cry) yetiVoice.play(cry, place);
    windUp.stop();
    // A warning is equally loud at any distance. Its start is skipped by the network's delay, so that it ends on
    // the hit.
    const skip = Math.max(0, tick - boss.action.startTick) / TICKS_PER_SECOND;
    windUp.play(WIND_UP_SOUNDS[kind], { pan: place.pan, skip });
  }

  private cryInPain({ tick, boss }: RaidFrame): void {
    const { yetiVoice } = this.pools;
    // Absolute, since the tick count restarts in another room.
    if (yetiVoice.quietFor < QUIET_SECONDS || Math.abs(tick - this.lastPainTick) < TICKS_BETWEEN_PAINS)
      return;
    this.lastPainTick = tick;
    yetiVoice.play(YETI_SOUNDS.pain, gainAndPanAt(this.listener, boss));
  }

  private warnOfLightning({ tick, telegraphs }: RaidFrame): void {
    const bolt = telegraphs.find(({ attack }) => attack === "lightning");
    if (bolt && bolt.id !== this.lastBolt) {
      const skip = Math.max(0, tick - bolt.startTick) / TICKS_PER_SECOND;
      this.pools.lightning.play(WIND_UP_SOUNDS.lightning, { ...gainAndPanAt(this.listener, bolt), skip });
    }
    this.lastBolt = bolt?.id;
  }

  /** Sounds that have no event. */
  private followYeti({ boss }: RaidFrame): void {
    const { yetiVoice, ground } = this.pools;
    const { kind } = boss.action;
    if (kind === "sleep" && yetiVoice.quietFor > QUIET_SECONDS)
      yetiVoice.play(YETI_SOUNDS.snore, gainAndPanAt(this.listener, boss));
    if (kind === "chase") {
      if (distance(this.lastFootprint, boss) < STRIDE) return;
      ground.play(YETI_SOUNDS.footstep, gainAndPanAt(this.listener, boss));
    }
    this.lastFootprint = { x: boss.x, y: boss.y };
  }
}

function sourceOf(event: RaidEvent, { heroes, boss }: RaidFrame): Point {
  if (event.type === "blast") return event.telegraph;
  if (event.type === "creature") return event.creature;
  return ("seat" in event && heroes.find(({ seat }) => seat === event.seat)) || boss;
}
