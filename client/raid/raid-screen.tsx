import { OnDemand } from "../app/on-demand.tsx";
import { texts } from "../i18n/index.ts";
import { Connecting, Reconnecting } from "../room/waiting.tsx";
import { Hud } from "./hud/hud.tsx";
import type { RaidSession } from "./session.ts";

export function RaidScreen({ session }: { session: RaidSession }) {
  const { stay } = session;
  const view = session.view.value;
  if (!view) return <Connecting />;
  if (view.grant.seat === undefined)
    return (
      <OnDemand
        load={() => import("../watch/raid-watcher.tsx")}
        props={{ stay, view }}
        meanwhile={<Connecting />}
      />
    );
  return (
    <>
      <Hud session={session} view={view} frozen={stay.reconnecting.value} />
      <Reconnecting stay={stay} wayOut={texts.value.leave} />
    </>
  );
}
