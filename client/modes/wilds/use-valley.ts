import { useRef, useState } from "preact/hooks";
import { dashCharge, dashesReady, isDashing, NO_INTENT } from "../../../shared/raid/hero-body.ts";
import { controls } from "../../platform/controls/controls.ts";
import { THROW_MS, type ValleyPicture } from "../../render/valley/picture.ts";
import { outlookOf, type Outlook } from "./outlook.ts";
import type { Scope } from "./scope.ts";
import type { Battle } from "./session.ts";
import type { IntentSource } from "../../platform/controls/intent-source.ts";

/** Text and bars need far fewer updates than the scene. */
const OUTLOOK_EVERY_MS = 150;
const STILL: IntentSource = { peek: () => NO_INTENT, take: () => NO_INTENT };

/** A battle opens in the valley: the throw or the "!", then whatever its foe has to say. */
export type Stage = "walking" | "meeting" | "talking" | "fighting";

/** What the player is busy with. `isFacing` while a sheet about the chosen target is open. */
interface Attention {
  mayWalk: boolean;
  chosen: string | undefined;
  isFacing: boolean;
}

function meetingOf({ cause, target, cast }: Battle, ms: number): Partial<ValleyPicture> {
  if (!target) return {};
  if (cause === "spotted") return { spotter: target };
  const [lead] = cast.members;
  const species = lead?.look ? undefined : lead?.species;
  return { thrown: { target, species, progress: Math.min(1, ms / THROW_MS) } };
}

/** A creature that has been beaten before has said its piece. */
function hasIntro({ content, journey }: Omit<Scope, "outlook">, { encounter, target = "" }: Battle): boolean {
  const { dialogue, trainer } = content.encounters[encounter] ?? {};
  return dialogue?.intro !== undefined && (trainer !== undefined || !journey.progress.targets[target]?.wins);
}

/** Runs the valley from the canvas's frames: `next` takes the controls, and gives the picture. */
export function useValley(scope: Omit<Scope, "outlook">) {
  const { session, content, journey } = scope;
  const battle = session.battle.value;
  const [outlook, setOutlook] = useState<Outlook>();
  const [reached, reach] = useState<{ id: string; stage: Stage }>();
  const timing = useRef({ sinceOutlook: Infinity, meeting: 0 }).current;

  const isUnderWay = battle !== undefined && battle.step > 0;
  const opening = reached && reached.id === battle?.id ? reached.stage : "meeting";
  const stage: Stage = !battle ? "walking" : isUnderWay ? "fighting" : opening;
  const fight = () => battle && reach({ id: battle.id, stage: "fighting" });

  function next(deltaMs: number, { mayWalk, chosen, isFacing }: Attention): ValleyPicture | undefined {
    const body = session.step(mayWalk && !battle ? controls : STILL);
    if (!body) return undefined;
    timing.meeting = battle ? timing.meeting + deltaMs : 0;
    if (battle && stage === "meeting" && (timing.meeting >= THROW_MS || !battle.target))
      reach({ id: battle.id, stage: hasIntro(scope, battle) ? "talking" : "fighting" });
    if (stage === "fighting" && outlook) {
      timing.sinceOutlook = Infinity;
      return undefined;
    }

    let seen = outlook;
    if (!seen || (timing.sinceOutlook += deltaMs) >= OUTLOOK_EVERY_MS) {
      timing.sinceOutlook = 0;
      setOutlook((seen = outlookOf(content, journey, { x: body.x, y: body.y }, session.now())));
    }
    const { sky, standings, grownHerbs, goal } = seen;
    const dashes = { dashing: isDashing(body), dashesReady: dashesReady(body), dashCharge: dashCharge(body) };
    const hero = { ...journey.hero.look, ...dashes, x: body.x, y: body.y, facing: body.heading };
    return {
      hero,
      sky,
      standings,
      grownHerbs,
      underSheet: isFacing || battle?.target !== undefined,
      ...(battle ? meetingOf(battle, timing.meeting) : { chosen, goal }),
    };
  }

  return { outlook, battle, stage, fight, next };
}
