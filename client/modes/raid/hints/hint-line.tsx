import "./hints.css";
import { useState } from "preact/hooks";
import { mechanicOf } from "../../../../shared/raid/mechanic.ts";
import { readyCount } from "../../../../shared/raid/ready-circle.ts";
import type { HeroFrame, RaidFrame } from "../../../../shared/view/raid-frame.ts";
import { controls } from "../../../platform/controls/controls.ts";
import { texts } from "../../../platform/language/index.ts";
import { settings } from "../../../platform/settings.ts";
import { useRaidFrame } from "../../../render/raid-frame-source.ts";
import { MarkerIcon } from "../../../widgets/raid/marker-icon.tsx";
import { classJob, isAloneAmong, mechanicAnswer, markerFor } from "../../../widgets/raid/mechanic-texts.ts";
import { BasicHints, type HintName } from "./basic-hints.ts";
import { Lessons } from "./lessons.ts";
import { MechanicHints, type MechanicHint } from "./mechanic-hints.ts";
import { conditionCode } from "../hud/condition-code.ts";

interface Props {
  frame: RaidFrame;
  me: HeroFrame;
}

function basicText(
  name: Exclude<HintName, "condition"> | undefined,
  { frame, me }: Props,
): string | undefined {
  const { hints, readyCircle } = texts.value;
  if (!name) {
    const { ready, awaited } = readyCount(frame.heroes);
    return frame.readyProgress === undefined ? undefined : readyCircle(ready, awaited);
  }
  if (name === "job") return classJob(frame.encounter, me.heroClass);
  const device = controls.device.value;
  if (name === "move" && device === "touch" && settings.value.leftHanded) return hints.move.touchLeftHanded;
  const wording = hints[name];
  return typeof wording === "string" ? wording : wording[device];
}

function MechanicLine({ hint, frame: { encounter, heroes }, me }: Props & { hint: MechanicHint }) {
  const listener = { isAlone: isAloneAmong(heroes, me.seat), isCarrier: hint.isCarrier };
  const marker = markerFor(mechanicOf(encounter, hint), listener);
  return (
    <p class="pill mechanic-hint" data-testid="mechanic-hint" data-marker={marker}>
      <MarkerIcon marker={marker} />
      {mechanicAnswer(encounter, hint.attack, listener)}
    </p>
  );
}

/** The one line that says what to do next. A mechanic's is under the cast bar, where no thumb hides it. */
export function HintLine({ frame, me }: Props) {
  const [{ basics, mechanics }] = useState(() => {
    const lessons = new Lessons();
    return { basics: new BasicHints(lessons), mechanics: new MechanicHints(lessons) };
  });
  useRaidFrame((drawn) => {
    for (const event of drawn.events)
      if (event.type === "passed" && event.seat === me.seat) mechanics.notePass(drawn.frame, event.mechanic);
  });
  const hint = mechanics.hintFor(frame, me);
  const condition = conditionCode.value?.conditionHint(frame, me);
  const basic = basics.hintFor(frame, me, !!hint, condition?.kind);
  const advice = basic === "condition" ? condition?.text : basicText(basic, { frame, me });
  return (
    <div role="status">
      {hint && <MechanicLine key={hint.attack} {...{ hint, frame, me }} />}
      {advice && (
        <p key={advice} class="pill">
          {advice}
        </p>
      )}
    </div>
  );
}
