import "./cheer-bar.css";
import { useState } from "preact/hooks";
import { SOCKET_RATE_LIMITS } from "../../../shared/protocol/limits.ts";
import { CHEERS, type Cheer } from "../../../shared/protocol/live.ts";
import type { MessageSender } from "../../net/room-connection.ts";
import { Button } from "../../ui/button.tsx";
import { useSampledValue } from "../../ui/use-sampled-value.ts";
import { CheerIcon } from "./cheer-icon.tsx";
import { CheerRateLimit } from "./cheer-rate-limit.ts";
import { audienceTexts } from "./texts.ts";

const { burst } = SOCKET_RATE_LIMITS.cheers;
/** It outlives the bar, which comes and goes between a table and its battles. */
const rateLimit = new CheerRateLimit();

/** The buttons are disabled while the gauge refills, so the server never has to refuse. */
export function CheerBar({ sender }: { sender: MessageSender }) {
  const t = audienceTexts();
  const [, setSentAt] = useState(0);
  const left = useSampledValue(() => rateLimit.leftAt(performance.now()));
  function send(cheer: Cheer): void {
    const now = performance.now();
    if (rateLimit.spend(now)) sender.send("cheer", { cheer });
    setSentAt(now);
  }
  return (
    <div class="cheer-bar" role="group" aria-label={t.cheer}>
      {CHEERS.map((cheer) => (
        <Button
          key={cheer}
          label={t.cheers[cheer]}
          testId={`cheer-${cheer}`}
          repeats
          disabled={left < 1}
          onPress={() => send(cheer)}
        >
          <CheerIcon cheer={cheer} />
        </Button>
      ))}
      <div role="meter" aria-label={t.cheersLeft} aria-valuemax={burst} aria-valuenow={Math.floor(left)}>
        {Array.from({ length: burst }, (_, index) => (
          <i key={index} class={left >= index + 1 ? "full" : ""} style={{ "--share": left - index }} />
        ))}
      </div>
    </div>
  );
}
