import "./big-screen.css";
import "./results.css";
import { useEffect, useLayoutEffect, useRef, useState, useMemo } from "preact/hooks";
import { ROOM_CODE_LENGTH } from "../../../shared/protocol/codes.ts";
import type { LiveList } from "../../../shared/protocol/live.ts";
import { bigScreenPath, FOLLOW_LIVE } from "../../../shared/protocol/pages.ts";
import { keepAwake } from "../../platform/device.ts";
import { currentHistoryEntry, replaceHistoryEntry } from "../../platform/history.ts";
import { LazyScreen } from "../../ui/lazy-screen.tsx";
import { DuelSession } from "../../modes/duel/session.ts";
import { explain } from "../../platform/language/refusals.ts";
import { texts } from "../../platform/language/index.ts";
import { isDuelOrQueue, openSessions, type RoomSession } from "../../net/room-session.ts";
import { usePolled } from "../../ui/use-polled.ts";
import { Controls } from "./controls.tsx";
import { discretionQuery, hidden, restoreDiscretion } from "./discretion.ts";
import { DuelChannel } from "./duel-channel.tsx";
import { Loudspeaker } from "./loudspeaker.tsx";
import { Programme } from "./programme.ts";
import { RaidChannel } from "./raid-channel.tsx";
import { Standby } from "./standby.tsx";
import { screenTexts } from "./texts.ts";
import { WrongCode } from "./wrong-code.tsx";
import type { Destination } from "../../platform/destination.ts";
import { isRoomGone, TV_RETRY_MS, UNTIL_ROOM_IS_GONE, useTvSession } from "./use-tv-session.ts";
import { RaidSession } from "../../modes/raid/session.ts";

/**
 * A reload returns to the room. A hidden code stays out of the address bar. The history entry has the code
 * only once it is known to be right.
 */
function useAddress(code: string | undefined, { isKnown = true, isHiddenByHost = false } = {}): void {
  const isSecret = code !== FOLLOW_LIVE && (isHiddenByHost || hidden.value.includes("code"));
  const address = bigScreenPath(isSecret ? undefined : code) + discretionQuery();
  const screenCode = isKnown ? code : undefined;
  useLayoutEffect(() => replaceHistoryEntry({ screenCode }, address), [screenCode, address]);
}

/** The session's room, or why it has none. */
function RoomOnTv({ roomSession, onDeserted }: { roomSession: RoomSession; onDeserted?: () => void }) {
  const t = screenTexts();
  const [type, membership] = [roomSession.type.value, roomSession.membership.value];
  const isRefused = roomSession.isWaiting.value && !membership;
  const failure = isRefused ? "busy" : roomSession.failure.value;
  if (failure) return <Standby title={explain(failure)[0]} detail={t.retrying} />;
  if (!membership) return <Standby title={t.connecting} />;
  // What a HUD has already said goes with it, when the names are hidden.
  const key = `${membership.grant.watchKey} ${hidden.value.includes("names")}`;
  return (
    <>
      {isDuelOrQueue(type) ? (
        <DuelChannel key={key} {...{ roomSession, membership, onDeserted }} />
      ) : type === "brawl" ? (
        <LazyScreen key={key} load={() => import("./brawl-channel.tsx")} props={{ roomSession, membership }} />
      ) : (
        <RaidChannel key={key} session={RaidSession.of(roomSession)} />
      )}
      {roomSession.reconnecting.value && <Standby title={texts.value.reconnecting} detail={t.retrying} />}
    </>
  );
}

/**
 * Stays with one room, through its rematches. Once that is gone, it opens a raid, or else follows public games.
 * A code that has never led to a room is another matter: somebody has just mistyped it.
 */
function OneRoom({ first, onSwitch }: { first: string | undefined; onSwitch: (code?: string) => void }) {
  const [destination, setDestination] = useState<Destination>(first ? { kind: "watch", code: first } : { kind: "screen" });
  const roomSession = useTvSession(destination, UNTIL_ROOM_IS_GONE);
  const end = roomSession.end.value;
  const isGone = isRoomGone(end);
  const membership = isGone ? undefined : roomSession.membership.value;
  const isKnown = useRef(first === currentHistoryEntry().screenCode || !first);
  if (membership) isKnown.current = true;

  // Whoever was given a watch key is no party's host.
  const mayHost = !first || first.length === ROOM_CODE_LENGTH;
  const replaceRoom = () => (mayHost ? setDestination({ kind: "screen" }) : onSwitch(FOLLOW_LIVE));
  useEffect(() => {
    const timer = isGone && isKnown.current ? setTimeout(replaceRoom, mayHost ? TV_RETRY_MS : 0) : undefined;
    return () => clearTimeout(timer);
  }, [isGone]);

  const isFirstInUse = destination.kind === "watch" && !(isGone && isKnown.current);
  const code = membership ? (membership.grant.code ?? membership.grant.watchKey) : isFirstInUse ? first : undefined;
  useAddress(code, { isKnown: isKnown.current, isHiddenByHost: membership?.room.codeHidden });
  if (end && isGone && !isKnown.current) return <WrongCode code={first} refusal={end} onSwitch={onSwitch} />;
  return (
    <>
      <RoomOnTv roomSession={roomSession} onDeserted={replaceRoom} />
      <Loudspeaker roomSession={roomSession} />
      <Controls membership={roomSession.failure.value ? undefined : membership} />
    </>
  );
}

function PublicGame({ code, onLost }: { code: string; onLost: () => void }) {
  const roomSession = useTvSession(useMemo(() => ({ kind: "watch", code }), [code]));
  useEffect(() => roomSession.end.subscribe((failure) => failure && onLost()), [roomSession]);
  return <RoomOnTv roomSession={roomSession} />;
}

const isPlayingTurn = (): boolean =>
  [...openSessions].some((session) => DuelSession.of(session).show.peek()?.isPlaying);

function PublicGames() {
  const t = screenTexts();
  const [programme] = useState(() => new Programme());
  const [code, setCode] = useState<string>();
  const { list, isStale } = usePolled<LiveList>("/live");
  useEffect(() => list && setCode(programme.choose(list.matches, Date.now(), isPlayingTurn())), [list]);
  function drop(): void {
    programme.drop(Date.now());
    setCode(undefined);
  }
  useAddress(FOLLOW_LIVE);
  return (
    <>
      {code ? (
        <PublicGame key={code} code={code} onLost={drop} />
      ) : isStale ? (
        <Standby title={explain("unreachable")[0]} detail={t.retrying} />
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
    return { code: props.code ?? currentHistoryEntry().screenCode };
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
