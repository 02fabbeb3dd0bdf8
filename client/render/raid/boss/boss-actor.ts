import type { RaidEncounter } from "../../../../shared/content/bosses/types.ts";
import { isArmoured } from "../../../../shared/view/armour.ts";
import { CHEST_DROP_TICKS } from "../../../../shared/view/raid-frame.ts";
import { BOSS_RIGS, requestArt, requestCreature } from "../../creatures/raid-catalogue.ts";
import { ATLAS_CELL } from "../../effects/atlas.ts";
import type { VisualEffects } from "../../effects/effects.ts";
import { HealthBar } from "../../effects/health-bar.ts";
import { HitFlash } from "../../effects/hit-flash.ts";
import { dampFactor, headingToYaw, inverseLerp, lerp, lerpAngle, toMetres } from "../../primitives/maths.ts";
import { ARMOUR_COLOUR, BLOOD_RED, NIGHT_BLUE } from "../../primitives/palette.ts";
import type { CameraRig } from "../../stage/camera-rig.ts";
import type { RenderStage } from "../../stage/stage.ts";
import { drawStandIn } from "../creatures/enemy-models.ts";
import { isBossEnraged, isEntrance, toScenePoint, type RaidRenderContext } from "../render-context.ts";
import type { BossBody, BossState } from "./boss-body.ts";
import { BossEffects } from "./boss-effects.ts";
import { RiggedBody } from "./rigged-body.ts";
import type { StanceEffects } from "./stance-effects.ts";
import { StanceTracker } from "./stance-tracker.ts";

/** Animates and draws the encounter's boss, of whichever species. */
export class BossActor {
  readonly flash = new HitFlash();
  readonly parry = new HitFlash();
  /** The one last drawn, if its art had arrived. */
  body: BossBody | undefined;
  /** By species and skin. */
  private readonly bodies = new Map<string, BossBody>();
  private readonly stance = new StanceTracker();
  private stanceEffects: StanceEffects | undefined;
  private readonly bossEffects: BossEffects;
  private readonly bar: HealthBar;
  private yaw = 0;
  private rage = 0;
  private barLift = 0;

  constructor(
    private readonly stage: RenderStage,
    private readonly effects: VisualEffects,
    private readonly camera: CameraRig,
  ) {
    this.bossEffects = new BossEffects(effects, camera);
    this.bar = new HealthBar(effects);
  }

  draw(context: RaidRenderContext): void {
    const { frame, deltaSeconds, jumped } = context;
    const { boss, tick, encounter } = frame;
    const { height } = encounter.boss;
    const { act, air, depth, y } = this.stance.advance(context);
    const dissolve = act.kind === "dead" ? inverseLerp(tick - act.startTick, 10, CHEST_DROP_TICKS) : 0;
    if (dissolve === 1) return;

    const ease = (rate: number) => (jumped ? 1 : dampFactor(rate, deltaSeconds));
    const rage = (this.rage = lerp(this.rage, Number(isBossEnraged(frame)), ease(2)));
    const yaw = (this.yaw = lerpAngle(this.yaw, headingToYaw(boss.facing), ease(10)));
    const place = { ...toScenePoint(boss, y), yaw };
    const state = {
      act,
      place,
      height,
      flinch: this.flash.advance(deltaSeconds),
      parry: this.parry.advance(deltaSeconds / 2),
      rage,
      dissolve,
      air,
      depth,
    };
    const body = (this.body = this.bodyOf(encounter));
    const radius = toMetres(boss.radius);
    this.effects.circles.add(place, {
      radius: 1.6 * radius,
      colour: NIGHT_BLUE,
      opacity: 0.55 * (1 - dissolve),
    });
    const parts = depth < 1 ? body?.draw(state, context) : undefined;
    if (!body) drawStandIn(this.effects, place, radius, height);
    else if (parts) this.bossEffects.draw(state, parts, body.traits, context);
    this.stanceEffectsFor(encounter)?.draw(state, body?.traits ?? {}, context);
    // The bar makes way for a head that rears above it.
    const reared = parts && body?.traits.isStaged ? Math.max(0, parts.crown.y - y - 0.85 * height) : 0;
    this.barLift = lerp(this.barLift, reared, ease(8));
    const isEntering = body?.traits.isStaged && isEntrance(frame);
    if (frame.stage === "fighting" && !context.hidesMarkers && !isEntering) this.drawBar(state, context);
  }

  /** A shield stands beside it while some of the viewer's blows would be cancelled. */
  private drawBar({ place, height }: BossState, { frame, own, deltaSeconds }: RaidRenderContext): void {
    const { boss } = frame;
    const { overlay, pixelScale } = this.effects;
    const top = toScenePoint(boss, Math.max(2.6, height + 0.9 + place.y + this.barLift));
    this.bar.draw(top, boss.health / boss.maxHealth, 70, BLOOD_RED, deltaSeconds);
    if (!isArmoured(frame, boss, own ?? boss)) return;
    overlay.add(top, {
      cell: ATLAS_CELL.shield,
      width: 22 * pixelScale,
      right: -46 * pixelScale,
      colour: ARMOUR_COLOUR,
    });
  }

  /** Bodies use the heroes' shaders, so none is compiled, however late they arrive. */
  private bodyOf(encounter: RaidEncounter): BossBody | undefined {
    const key = `${encounter.boss.species} ${encounter.look?.skin}`;
    const body = this.bodies.get(key) ?? this.createBody(encounter);
    if (body) this.bodies.set(key, body);
    return body;
  }

  private createBody(encounter: RaidEncounter): BossBody | undefined {
    const { stage, effects } = this;
    const { species } = encounter.boss;
    if (BOSS_RIGS[species]) {
      const rig = BOSS_RIGS[species]();
      return rig && new RiggedBody(rig, encounter.look?.skin, stage, effects);
    }
    const [Body, creature] = [
      requestArt("creatureBody").module.peek(),
      requestCreature(species).module.peek(),
    ];
    return Body && creature && new Body(creature, encounter, stage, effects);
  }

  private stanceEffectsFor({ mechanics }: RaidEncounter): StanceEffects | undefined {
    if (this.stanceEffects || !Object.values(mechanics).some(({ from }) => from)) return this.stanceEffects;
    const Effects = requestArt("stanceEffects").module.peek();
    return (this.stanceEffects = Effects && new Effects(this.stage, this.effects, this.camera));
  }
}
