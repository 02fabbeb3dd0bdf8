import { HEALING_RUNE, isLastComboHit } from "../../../shared/content/hero-attack-and-dash.ts";
import { distance, ORIGIN, type Point } from "../../../shared/math/geometry.ts";
import { BOSS_ID } from "../../../shared/raid/aim.ts";
import { bossTakesFrom } from "../../../shared/raid/ground.ts";
import type { HeroFrame, RaidEvent, RaidFrame } from "../../../shared/view/raid-frame.ts";
import { gainAndPanAt } from "../mix/spatial.ts";
import { createPools, type VoicePool, type VoicePoolLimits } from "../mix/voice-pool.ts";
import type { ExtraSounds } from "../request-extra-sounds.ts";
import type { SampleBank } from "../synth/sample-bank.ts";
import type { ArmourAudio } from "./armour-audio.ts";
import { CLASS_ABILITY_SOUNDS, CLASS_SOUNDS } from "./class-sounds.ts";
import { bossCriesOf } from "./cries.ts";
import { mechanicSoundsOf } from "./encounter-sounds.ts";
import { EnemyAudio } from "./enemy-audio.ts";
import { HERO_SOUNDS } from "./hero-sounds.ts";
import { MechanicAudio } from "./mechanic-audio.ts";
import type { StanceAudio } from "./stance-audio.ts";
import { WarningAudio } from "./warning-audio.ts";

const POOLS = {
  own: { voices: 4 },
  /** The other heroes' blades and dashes: the busiest sounds, and the least needed. */
  allies: { voices: 4, gap: 0.13, variation: 0.12 },
  /** Falls, revivals and loot must not be cut short by the next swing, and stay in tune with the music. */
  ownEvents: { voices: 2, variation: 0 },
  partyEvents: { voices: 2, gap: 0.15, variation: 0 },
} satisfies Record<string, VoicePoolLimits>;

const OTHER_HEROES_GAIN = 0.35;

/** Turns what happens in a raid into sounds, as heard from one hero, or from the centre by a spectator. */
export class RaidAudio {
  private listener: Point = ORIGIN;
  private readonly pools: Record<keyof typeof POOLS, VoicePool>;
  private readonly enemies: EnemyAudio;
  private readonly mechanics: MechanicAudio;
  private readonly warnings: WarningAudio;
  /** These come with the extra sounds. */
  private armour: ArmourAudio | undefined;
  private stances: StanceAudio | undefined;

  constructor(
    private readonly bank: SampleBank,
    private readonly output: AudioNode,
  ) {
    this.pools = createPools(bank, output, POOLS);
    this.enemies = new EnemyAudio(bank, output);
    this.mechanics = new MechanicAudio(bank, output);
    this.warnings = new WarningAudio(bank, output);
  }

  play(frame: RaidFrame, events: readonly RaidEvent[], seat: number | undefined, extras?: ExtraSounds): void {
    this.armour = extras && (this.armour ?? new extras.ArmourAudio(this.bank, this.output));
    this.stances = extras && (this.stances ?? new extras.StanceAudio(this.bank, this.output));
    const own = frame.heroes.find((hero) => hero.seat === seat);
    const listener = (this.listener = own ?? ORIGIN);
    // Of several alike in one frame only the first is heard, so the nearest go first.
    const away = (event: RaidEvent) => distance(sourceOf(event, frame), listener);
    const heard = [...events].sort((a, b) => away(a) - away(b));
    for (const event of heard) {
      if ("seat" in event) this.playHeroEvent(event, frame);
      else if (event.type === "chestDrop")
        this.pools.ownEvents.play(HERO_SOUNDS.chestDrop, gainAndPanAt(listener, frame.boss));
    }
    const mechanics = mechanicSoundsOf(frame.encounter, extras);
    this.enemies.play(frame, heard, listener, bossCriesOf(frame.encounter, extras));
    this.mechanics.play(frame, events, listener, own, mechanics);
    this.warnings.follow(frame, listener, mechanics);
    this.armour?.follow(frame, listener);
    this.stances?.follow(frame, listener);
  }

  private playHeroEvent(event: Extract<RaidEvent, { seat: number }>, frame: RaidFrame): void {
    const hero = heroIn(frame, event.seat);
    if (!hero) return;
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
      case "strike": {
        const takes = event.enemy === BOSS_ID ? bossTakesFrom(frame, hero) : 100;
        if (takes === 0) return moves.play(HERO_SOUNDS.glance, place);
        if (takes > 100 && isOwn) moves.play(HERO_SOUNDS.weakSpot, place);
        const ofCombo = isLastComboHit(event.combo) ? sounds.heavyStrike : sounds.strike;
        const hit = event.backstab ? CLASS_ABILITY_SOUNDS.backstab : ofCombo;
        return moves.play(
          this.armour ? this.armour.soundOfStrike(frame, hero, event.enemy, hit, isOwn) : hit,
          place,
        );
      }
      case "damage":
      case "blocked":
        return moves.play(this.armour?.soundOfVerdict(frame, hero, event), place);
      case "dash":
        return moves.play(sounds.dash, place);
      case "dodge":
      case "hurt":
      case "pushed":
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
      case "perfect":
      case "joined":
      case "down":
      case "revived":
      case "chest":
        return eventPool.play(HERO_SOUNDS[event.type], place);
    }
  }
}

const heroIn = ({ heroes }: RaidFrame, seat: number): HeroFrame | undefined =>
  heroes.find((hero) => hero.seat === seat);

function sourceOf(event: RaidEvent, frame: RaidFrame): Point {
  if (event.type === "creature") return event.creature;
  return ("seat" in event && heroIn(frame, event.seat)) || frame.boss;
}
