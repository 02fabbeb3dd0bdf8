import "./big-screen.css";
import "./results.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ROOM_CODE_LENGTH } from "../../shared/protocol/codes.ts";
import type { LiveList } from "../../shared/protocol/live.ts";
import { bigScreenPath, FOLLOW_LIVE } from "../../shared/protocol/pages.ts";
import { keepAwake } from "../app/device.ts";
import { currentEntry, replaceEntry } from "../app/history.ts";
import { OnDemand } from "../app/on-demand.tsx";
import { DuelSession } from "../duel/session.ts";
import { explain } from "../i18n/failures.ts";
import { texts } from "../i18n/index.ts";
import type { Failure } from "../net/api.ts";
import type { Destination } from "../net/room-link.ts";
import { isDuelling } from "../room/stay.ts";
import { usePolled } from "../ui/use-polled.ts";
import { Controls } from "./controls.tsx";
import { discretionQuery, hidden, restoreDiscretion } from "./discretion.ts";
import { DuelChannel } from "./duel-channel.tsx";
import { Loudspeaker } from "./loudspeaker.tsx";
import { Programme } from "./programme.ts";
import { RaidChannel } from "./raid-channel.tsx";
import { Standby } from "./standby.tsx";
import { screenTexts } from "./texts.ts";
import { Tuner } from "./tuner.ts";
import { WrongCode } from "./wrong-code.tsx";

const NEW_RAID: Destination = { kind: "screen" };
const ROOM_IS_GONE: readonly Failure[] = ["no-such-room", "removed"];

/**
 * A reload returns to the room. A hidden code stays out of the address bar. The history entry has the code
 * only once it is known to be right.
 */
function useAddress(code: string | undefined, { isKnown = true, isHiddenByHost = false } = {}): void {
  const isSecret = code !== FOLLOW_LIVE && (isHiddenByHost || hidden.value.includes("code"));
  const address = bigScreenPath(isSecret ? undefined : code) + discretionQuery();
  const screenCode = isKnown ? code : undefined;
  useLayoutEffect(() => replaceEntry({ screenCode }, address), [screenCode, address]);
}

/** The room that the tuner holds, or why it holds none. */
function Channel({ tuner, onDeserted }: { tuner: Tuner; onDeserted?: () => void }) {
  const t = screenTexts();
  const tuned = tuner.tuned.value;
  const failure = tuned?.stay.isWaiting.value ? "busy" : tuner.failure.value;
  const presence = tuned?.stay.presence.value;
  if (!tuned || !presence)
    return failure ? (
      <Standby title={explain(failure)[0] ?? ""} detail={t.retrying} />
    ) : (
      <Standby title={t.connecting} />
    );
  const { stay, raid } = tuned;
  // What a HUD has already said goes with it, when the names are hidden.
  const key = `${presence.grant.watchKey} ${hidden.value.includes("names")}`;
  return (
    <>
      {isDuelling(stay.type.value) ? (
        <DuelChannel key={key} {...{ stay, presence, onDeserted }} />
      ) : stay.type.value === "brawl" ? (
        <OnDemand key={key} load={() => import("../brawl/brawl-channel.tsx")} props={{ stay, presence }} />
      ) : (
        <RaidChannel key={key} session={raid} />
      )}
      {stay.reconnecting.value && <Standby title={texts.value.reconnecting} detail={t.retrying} />}
    </>
  );
}

/**
 * Stays with one room, through its rematches. Once that is gone, it opens a raid, or else follows public games.
 * A code that has never led to a room is another matter: somebody has just mistyped it.
 */
function OneRoom({ first, onSwitch }: { first: string | undefined; onSwitch: (code?: string) => void }) {
  const [code, setCode] = useState(first);
  const isKnown = useRef(first === currentEntry().screenCode || !first);
  const [refusal, setRefusal] = useState<Failure>();
  function replacement(): Destination | undefined {
    setCode(undefined);
    // Whoever was given a watch key is no party's host.
    if (!first || first.length === ROOM_CODE_LENGTH) return NEW_RAID;
    onSwitch(FOLLOW_LIVE);
    return undefined;
  }
  function onLost(failure: Failure, same: Destination): Destination | undefined {
    if (!ROOM_IS_GONE.includes(failure)) return same;
    if (isKnown.current) return replacement();
    setRefusal(failure);
    return undefined;
  }
  const [tuner] = useState(() => new Tuner(onLost));
  useEffect(() => {
    tuner.tune(first ? { kind: "watch", code: first } : NEW_RAID);
    return () => tuner.tune(undefined);
  }, []);

  const presence = tuner.tuned.value?.stay.presence.value;
  if (presence) isKnown.current = true;
  useLayoutEffect(
    () => presence && setCode(presence.grant.code ?? presence.grant.watchKey),
    [presence?.grant],
  );
  useAddress(code, { isKnown: isKnown.current, isHiddenByHost: presence?.room.codeHidden });
  if (refusal) return <WrongCode code={first} {...{ refusal, onSwitch }} />;
  return (
    <>
      <Channel tuner={tuner} onDeserted={() => tuner.tune(replacement())} />
      <Loudspeaker stay={tuner.tuned.value?.stay} />
      <Controls presence={presence} />
    </>
  );
}

function isPlayingTurn({ tuned }: Tuner): boolean {
  const stay = tuned.peek()?.stay;
  return !!stay && DuelSession.of(stay).show.peek()?.isPlaying === true;
}

function PublicGames() {
  const t = screenTexts();
  const [programme] = useState(() => new Programme());
  const [code, setCode] = useState<string>();
  const [tuner] = useState(
    () =>
      new Tuner(() => {
        programme.drop(Date.now());
        setCode(undefined);
        return undefined;
      }),
  );
  const { list, isStale } = usePolled<LiveList>("/live");
  useEffect(() => list && setCode(programme.choose(list.matches, Date.now(), isPlayingTurn(tuner))), [list]);
  useEffect(() => {
    tuner.failure.value = undefined;
    if (!code) return undefined;
    tuner.tune({ kind: "watch", code });
    return () => tuner.tune(undefined);
  }, [code]);
  useAddress(FOLLOW_LIVE);
  return (
    <>
      {code ? (
        <Channel tuner={tuner} />
      ) : isStale ? (
        <Standby title={explain("unreachable")[0] ?? ""} detail={t.retrying} />
      ) : (
        <Standby title={t.waiting} detail={t.waitingHelp} testId="screen-waiting" />
      )}
      <Loudspeaker />
      <Controls />
    </>
  );
}

/** For a TV or a stream: it takes no seat, and asks for no input. */
export default function BigScreen(props: { code: string | undefined }) {
  const [wanted, setWanted] = useState(() => {
    // Before anything is drawn.
    restoreDiscretion();
    return { code: props.code ?? currentEntry().screenCode };
  });
  useEffect(keepAwake, []);
  return (
    <main class="big-screen" data-testid="big-screen">
      {wanted.code === FOLLOW_LIVE ? (
        <PublicGames />
      ) : (
        <OneRoom key={wanted} first={wanted.code} onSwitch={(code) => setWanted({ code })} />
      )}
    </main>
  );
}
