import { useEffect } from "preact/hooks";
import { SEAT_GRACE_MS } from "../../shared/protocol/limits.ts";
import { keepAwake } from "../app/device.ts";
import { goHome } from "../app/navigation.ts";
import { texts } from "../i18n/index.ts";
import { Button } from "../ui/button.tsx";
import { Hud } from "./hud/hud.tsx";
import type { RaidSession } from "./session.ts";

interface WaitingProps {
  title: string;
  detail?: string;
  wayOut: string;
  testId: string;
}

const Waiting = ({ title, detail, wayOut, testId }: WaitingProps) => (
  <div class="overlay veiled" role="status" data-testid={testId}>
    <div class="spinner" />
    <h2>{title}</h2>
    {detail && <p class="quiet">{detail}</p>}
    <Button onPress={goHome}>{wayOut}</Button>
  </div>
);

export function RaidScreen({ session }: { session: RaidSession }) {
  useEffect(keepAwake, []);
  useEffect(() => {
    const check = () => document.hidden || session.link.wake();
    document.addEventListener("visibilitychange", check);
    return () => document.removeEventListener("visibilitychange", check);
  }, [session]);

  const t = texts.value;
  const view = session.view.value;
  if (!view) return <Waiting testId="connecting" title={t.connecting} wayOut={t.cancel} />;

  const reconnecting = session.reconnecting.value;
  const seatHeld = view.grant.seat === undefined ? undefined : t.seatHeld(SEAT_GRACE_MS / 1000);
  return (
    <>
      <Hud session={session} view={view} frozen={reconnecting} />
      {reconnecting && (
        <Waiting testId="reconnecting" title={t.reconnecting} detail={seatHeld} wayOut={t.leave} />
      )}
    </>
  );
}
