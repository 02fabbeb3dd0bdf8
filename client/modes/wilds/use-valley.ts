import { useRef, useState } from "preact/hooks";
import {
  dashesReady,
  dashRechargeProgress,
  isDashing,
  NEUTRAL_INPUT,
} from "../../../shared/raid/hero-movement.ts";
import { controls } from "../../platform/controls/controls.ts";
import type { IntentSource } from "../../platform/controls/intent-source.ts";
import { LEAD_THROW_MS, type ValleyFrame } from "../../render/valley/types.ts";
import type { WildsBattle } from "./session.ts";
import { valleyStatusOf, type ValleyStatus } from "./valley-status.ts";
import type { WildsProps } from "./wilds-props.ts";
import { walkerKit } from "../../../shared/wilds/walker-collision.ts";

/** Text and bars need far fewer updates than the scene. */
const STATUS_EVERY_MS = 150;
const NO_INPUT: IntentSource = { peek: () => NEUTRAL_INPUT, take: () => NEUTRAL_INPUT };

/** A battle opens in the valley: the throw or the "!", then whatever its foe has to say. */
export type WildsStage = "walking" | "meeting" | "talking" | "fighting";

/** What the player is busy with. `isFacing` while a sheet about the chosen target is open. */
interface PlayerActivity {
  mayWalk: boolean;
  chosen: string | undefined;
  isFacing: boolean;
}

function battleOpeningPicture({ cause, target, cast }: WildsBattle, ms: number): Partial<ValleyFrame> {
  if (!target) return {};
  if (cause === "spotted") return { spotter: target };
  const [lead] = cast.members;
  const species = lead?.look ? undefined : lead?.species;
  return { thrown: { target, species, progress: Math.min(1, ms / LEAD_THROW_MS) } };
}

/** A creature that has been beaten before skips its intro. */
function hasIntro(
  { content, journey }: Omit<WildsProps, "status">,
  { encounter, target = "" }: WildsBattle,
): boolean {
  const { dialogue, trainer } = content.encounters[encounter] ?? {};
  return dialogue?.intro !== undefined && (trainer !== undefined || !journey.progress.targets[target]?.wins);
}

/** Runs the valley from the canvas's frames: `next` takes the controls, and gives the picture. */
export function useValley(wilds: Omit<WildsProps, "status">) {
  const { session, content, journey } = wilds;
  const battle = session.battle.value;
  const [status, setStatus] = useState<ValleyStatus>();
  const [reached, reach] = useState<{ id: string; stage: WildsStage }>();
  const timing = useRef({ sinceStatus: Infinity, meeting: 0 }).current;

  const isUnderWay = battle !== undefined && battle.step > 0;
  const opening = reached && reached.id === battle?.id ? reached.stage : "meeting";
  const stage: WildsStage = !battle ? "walking" : isUnderWay ? "fighting" : opening;
  const fight = () => battle && reach({ id: battle.id, stage: "fighting" });

  function next(deltaMs: number, { mayWalk, chosen, isFacing }: PlayerActivity): ValleyFrame | undefined {
    const body = session.step(mayWalk && !battle ? controls : NO_INPUT);
    if (!body) return undefined;
    timing.meeting = battle ? timing.meeting + deltaMs : 0;
    if (battle && stage === "meeting" && (timing.meeting >= LEAD_THROW_MS || !battle.target))
      reach({ id: battle.id, stage: hasIntro(wilds, battle) ? "talking" : "fighting" });
    if (stage === "fighting" && status) {
      timing.sinceStatus = Infinity;
      return undefined;
    }

    let seen = status;
    if (!seen || (timing.sinceStatus += deltaMs) >= STATUS_EVERY_MS) {
      timing.sinceStatus = 0;
      setStatus((seen = valleyStatusOf(content, journey, { x: body.x, y: body.y }, session.now())));
    }
    const { sky, standings, grownHerbs, goal } = seen;
    const kit = walkerKit(body);
    const dashes = {
      dashing: isDashing(body, kit),
      dashesReady: dashesReady(body, kit),
      dashCharge: dashRechargeProgress(body, kit),
    };
    const hero = { ...journey.hero.look, ...dashes, x: body.x, y: body.y, facing: body.heading };
    return {
      hero,
      sky,
      standings,
      grownHerbs,
      underSheet: isFacing || battle?.target !== undefined,
      ...(battle ? battleOpeningPicture(battle, timing.meeting) : { chosen, goal }),
    };
  }

  return { status, battle, stage, fight, next };
}
