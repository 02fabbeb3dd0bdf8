import "./run.css";
import { useRef, useState } from "preact/hooks";
import type { Boon } from "../../../../shared/content/descent/types.ts";
import type { Point } from "../../../../shared/math/geometry.ts";
import { metres, secondsToTicks } from "../../../../shared/math/units.ts";
import type { HeroFrame } from "../../../../shared/view/raid-frame.ts";
import { inLanguage } from "../../../platform/language/in-language.ts";
import { useRaidFrame } from "../../../render/raid-frame-source.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { BoonIcon, BoonLine, boonStyle } from "../../../widgets/descent/boon-card.tsx";
import { descentTexts } from "../../../widgets/descent/texts.ts";

/** A boon is named under its hero this often in a fight, so that its look and its sound are learnt. */
const TIMES_NAMED = 2;
const NAMED_TICKS = secondsToTicks(1.6);
const BELOW_FEET = metres(-0.9);

/** A hero's boons, each of which lights up as it fires. Outside a fight, a tap says what they do. */
export function BoonStrip({ me, isFighting }: { me: HeroFrame; isFighting: boolean }) {
  const t = descentTexts();
  const [firings, setFirings] = useState<Record<string, number>>({});
  const [named, setNamed] = useState<{ boon: Boon; at: Point; tick: number }>();
  const timesNamed = useRef<Record<string, number>>({}).current;
  const quietUntil = useRef(0);
  const [isOpen, setOpen] = useState(false);
  const boons = me.kit.boons ?? [];

  useRaidFrame(({ frame, events, project }) => {
    for (const event of events) {
      if (event.type !== "boon" || event.seat !== me.seat) continue;
      const { boon } = event;
      setFirings((before) => ({ ...before, [boon.id]: (before[boon.id] ?? 0) + 1 }));
      const [hero, times] = [frame.heroes.find(({ seat }) => seat === me.seat), timesNamed[boon.id] ?? 0];
      if (!hero || times >= TIMES_NAMED || frame.tick < quietUntil.current) continue;
      timesNamed[boon.id] = times + 1;
      quietUntil.current = frame.tick + NAMED_TICKS;
      setNamed({ boon, at: project(hero, BELOW_FEET), tick: frame.tick });
    }
  });

  return (
    <>
      <Button
        look="bare"
        class="boon-strip"
        label={t.yourBoons}
        testId="boons"
        disabled={isFighting}
        onPress={() => setOpen(true)}
      >
        {boons.map((boon) => (
          <span
            key={`${boon.id} ${firings[boon.id] ?? 0}`}
            class={firings[boon.id] ? "fired" : ""}
            style={boonStyle(boon)}
            data-boon={boon.id}
          >
            <BoonIcon boon={boon} />
          </span>
        ))}
      </Button>
      {named && (
        <p
          key={named.tick}
          class="row boon-call"
          style={{ ...boonStyle(named.boon), left: `${named.at.x}px`, top: `${named.at.y}px` }}
          data-testid="boon-call"
        >
          <BoonIcon boon={named.boon} /> <bdi>{inLanguage(named.boon.names)}</bdi>
        </p>
      )}
      {isOpen && !isFighting && (
        <Dialog title={t.yourBoons} onClose={() => setOpen(false)}>
          <div class="stack">
            {boons.map((boon) => (
              <BoonLine key={boon.id} boon={boon} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
