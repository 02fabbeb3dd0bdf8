import type { SpeciesId } from "../../../../shared/content/bestiary/species.ts";
import { CHEST_DROP_TICKS } from "../../../../shared/view/raid-frame.ts";
import { BOSS_BODIES } from "../../creatures/raid-catalogue.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import { HealthBar } from "../../effects/health-bar.ts";
import { HitFlash } from "../../effects/hit-flash.ts";
import { dampFactor, headingToYaw, inverseLerp, lerp, lerpAngle, toMetres } from "../../primitives/maths.ts";
import { BLOOD_RED, NIGHT_BLUE } from "../../primitives/palette.ts";
import type { CameraRig } from "../../stage/camera-rig.ts";
import type { RenderStage } from "../../stage/stage.ts";
import { drawStandIn, type EnemyModels } from "../creatures/enemy-models.ts";
import { actOf, leapHeightAt } from "../enemy-act.ts";
import { isBossEnraged, toScenePoint, type RaidRenderContext } from "../render-context.ts";
import type { BossBody } from "./boss-body.ts";
import { BossEffects } from "./boss-effects.ts";
import { CreatureBody } from "./creature-body.ts";

const LEAP_HEIGHT = 2.8;

/** Animates and draws the encounter's boss, of whichever species. */
export class BossActor {
  readonly flash = new HitFlash();
  private readonly bodies = new Map<SpeciesId, BossBody>();
  private readonly bossEffects: BossEffects;
  private readonly bar: HealthBar;
  private yaw = 0;
  private rage = 0;

  constructor(
    private readonly stage: RenderStage,
    private readonly effects: VisualEffects,
    private readonly models: EnemyModels,
    camera: CameraRig,
  ) {
    this.bossEffects = new BossEffects(effects, camera);
    this.bar = new HealthBar(effects);
  }

  draw(context: RaidRenderContext): void {
    const { frame, deltaSeconds, jumped } = context;
    const { boss, tick } = frame;
    const { species, height } = frame.encounter.boss;
    const act = actOf(frame, boss.action);
    const dissolve = act.kind === "dead" ? inverseLerp(tick - act.startTick, 10, CHEST_DROP_TICKS) : 0;
    if (dissolve === 1) return;

    const ease = (rate: number) => (jumped ? 1 : dampFactor(rate, deltaSeconds));
    const rage = (this.rage = lerp(this.rage, Number(isBossEnraged(frame)), ease(2)));
    const yaw = (this.yaw = lerpAngle(this.yaw, headingToYaw(boss.facing), ease(10)));
    const place = { ...toScenePoint(boss, LEAP_HEIGHT * leapHeightAt(act, tick)), yaw };
    const state = { act, place, height, flinch: this.flash.advance(deltaSeconds), rage, dissolve };
    const body = this.bodyOf(species);
    const radius = toMetres(boss.radius);
    if (body) this.bossEffects.draw(state, body.draw(state, context), context);
    else drawStandIn(this.effects, place, radius, height);
    this.effects.circles.add(place, {
      radius: 1.6 * radius,
      colour: NIGHT_BLUE,
      opacity: 0.55 * (1 - dissolve),
    });
    if (frame.stage !== "fighting" || context.hidesMarkers) return;
    const top = toScenePoint(boss, height + 0.9 + place.y);
    this.bar.draw(top, boss.health / boss.maxHealth, 70, BLOOD_RED, deltaSeconds);
  }

  private bodyOf(species: SpeciesId): BossBody | undefined {
    const known = this.bodies.get(species);
    if (known) return known;
    const OwnBody = BOSS_BODIES[species];
    const batch = this.models.batchOf(species);
    const body = OwnBody
      ? new OwnBody(this.stage, this.effects)
      : batch && new CreatureBody(batch, this.effects);
    if (body) this.bodies.set(species, body);
    return body;
  }
}
