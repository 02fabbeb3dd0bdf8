import "./tv-layout.css";
import "./tv-results.css";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { partyRoomOf } from "../../../shared/protocol/lobby.ts";
import { ROOM_CODE_LENGTH } from "../../../shared/protocol/codes.ts";
import type { LiveList } from "../../../shared/protocol/live.ts";
import { FOLLOW_LIVE_CODE, tvPath } from "../../../shared/protocol/pages.ts";
import { DuelSession } from "../../modes/duel/session.ts";
import { RaidSession } from "../../modes/raid/session.ts";
import { isDuelOrQueue, openSessions, type RoomSession } from "../../net/room-session.ts";
import type { Destination } from "../../platform/destination.ts";
import { keepAwake } from "../../platform/device.ts";
import { currentHistoryEntry, replaceHistoryEntry } from "../../platform/history.ts";
import { texts } from "../../platform/language/index.ts";
import { explainFailure } from "../../platform/language/refusal-texts.ts";
import { LazyScreen } from "../../ui/lazy-screen.tsx";
import { usePolledList } from "../../ui/use-polled.ts";
import { MatchSelector } from "./match-selector.ts";
import { hiddenItems, privacyQueryString, restorePrivacySettings } from "./streamer-privacy.ts";
import { tvTexts } from "./texts.ts";
import { TvControls } from "./tv-controls.tsx";
import { TvDuel } from "./tv-duel.tsx";
import { NameHostButton, TvActivityVote, TvHall } from "./tv-party.tsx";
import { TvRaid } from "./tv-raid.tsx";
import { TvSound } from "./tv-sound.tsx";
import { TvStandby } from "./tv-standby.tsx";
import { isRoomGone, TV_RETRY_MS, TV_RETRY_POLICY, useTvSession } from "./use-tv-session.ts";
import { WrongCodeForm } from "./wrong-code-form.tsx";

/**
 * A reload returns to the room. A hidden code stays out of the address bar. The history entry has the code
 * only once it is known to be right.
 */
function useTvAddress(code: string | undefined, { isKnown = true, isHiddenByHost = false } = {}): void {
  const isCodeHidden = code !== FOLLOW_LIVE_CODE && (isHiddenByHost || hiddenItems.value.includes("code"));
  const address = tvPath(isCodeHidden ? undefined : code) + privacyQueryString();
  const screenCode = isKnown ? code : undefined;
  useLayoutEffect(() => replaceHistoryEntry({ screenCode }, address), [screenCode, address]);
}

/** The session's room, or why it has none. */
function RoomOnTv({ roomSession, onAbandoned }: { roomSession: RoomSession; onAbandoned?: () => void }) {
  const t = tvTexts();
  const [type, membership] = [roomSession.type.value, roomSession.membership.value];
  const isRefused = roomSession.waiting.value && !membership;
  const failure = isRefused ? "busy" : roomSession.failure.value;
  if (failure) return <TvStandby title={explainFailure(failure)[0]} detail={t.retrying} />;
  if (!membership) return <TvStandby title={t.connecting} />;
  // Hiding the names remounts the HUD, which drops the lines that hold them.
  const key = `${partyRoomOf(membership.grant) ?? membership.grant.watchKey} ${hiddenItems.value.includes("names")}`;
  return (
    <>
      {isDuelOrQueue(type) ? (
        <TvDuel key={key} {...{ roomSession, membership, onAbandoned }} />
      ) : type === "hall" ? (
        <TvHall {...{ roomSession, membership }} />
      ) : type === "brawl" ? (
        <LazyScreen key={key} load={() => import("./tv-brawl.tsx")} props={{ roomSession, membership }} />
      ) : (
        <TvRaid key={key} session={RaidSession.of(roomSession)} />
      )}
      <TvActivityVote roomSession={roomSession} />
      {roomSession.reconnecting.value && !roomSession.isMoving.value && (
        <TvStandby title={texts.value.reconnecting} detail={t.retrying} />
      )}
    </>
  );
}

/**
 * Stays with one room, through its rematches. Once that is gone, it opens a raid, or else follows public games.
 * A code that has never led to a room is another matter: somebody has just mistyped it.
 */
function SingleRoomTv({ first, onSwitch }: { first: string | undefined; onSwitch: (code?: string) => void }) {
  const [destination, setDestination] = useState<Destination>(
    first ? { kind: "watch", code: first } : { kind: "screen" },
  );
  const roomSession = useTvSession(destination, TV_RETRY_POLICY);
  const end = roomSession.end.value;
  const isGone = isRoomGone(end);
  const membership = isGone ? undefined : roomSession.membership.value;
  const isKnown = useRef(first === currentHistoryEntry().screenCode || !first);
  if (membership) isKnown.current = true;

  // A TV that was given a watch key does not host a party.
  const mayHost = !first || first.length === ROOM_CODE_LENGTH;
  const replaceRoom = () => (mayHost ? setDestination({ kind: "screen" }) : onSwitch(FOLLOW_LIVE_CODE));
  useEffect(() => {
    const timer = isGone && isKnown.current ? setTimeout(replaceRoom, mayHost ? TV_RETRY_MS : 0) : undefined;
    return () => clearTimeout(timer);
  }, [isGone]);

  const isFirstInUse = destination.kind === "watch" && !(isGone && isKnown.current);
  const code = membership
    ? (membership.grant.code ?? membership.grant.watchKey)
    : isFirstInUse
      ? first
      : undefined;
  useTvAddress(code, { isKnown: isKnown.current, isHiddenByHost: membership?.room.codeHidden });
  if (end && isGone && !isKnown.current)
    return <WrongCodeForm code={first} refusal={end} onSwitch={onSwitch} />;
  return (
    <>
      <RoomOnTv roomSession={roomSession} onAbandoned={replaceRoom} />
      <TvSound roomSession={roomSession} />
      <TvControls membership={roomSession.failure.value ? undefined : membership}>
        {membership?.grant.party?.isScreen && <NameHostButton roomSession={roomSession} />}
      </TvControls>
    </>
  );
}

function PublicGame({ code, onLost }: { code: string; onLost: () => void }) {
  const roomSession = useTvSession(useMemo(() => ({ kind: "watch", code }), [code]));
  useEffect(() => roomSession.end.subscribe((failure) => failure && onLost()), [roomSession]);
  return <RoomOnTv roomSession={roomSession} />;
}

const isPlayingTurn = (): boolean =>
  [...openSessions].some((session) => DuelSession.of(session).playback.peek()?.isPlaying);

function PublicMatchesTv() {
  const t = tvTexts();
  const [selector] = useState(() => new MatchSelector());
  const [code, setCode] = useState<string>();
  const { list, isStale } = usePolledList<LiveList>("/live");
  useEffect(() => list && setCode(selector.choose(list.matches, Date.now(), isPlayingTurn())), [list]);
  function skipCurrent(): void {
    selector.skipCurrent(Date.now());
    setCode(undefined);
  }
  useTvAddress(FOLLOW_LIVE_CODE);
  return (
    <>
      {code ? (
        <PublicGame key={code} code={code} onLost={skipCurrent} />
      ) : isStale ? (
        <TvStandby title={explainFailure("unreachable")[0]} detail={t.retrying} />
      ) : (
        <TvStandby title={t.waiting} detail={t.waitingHelp} testId="screen-waiting" />
      )}
      <TvSound />
      <TvControls />
    </>
  );
}

/** For a TV or a stream: it takes no seat, and asks for no input. */
export default function TvScreen(props: { code: string | undefined }) {
  const [wanted, setWanted] = useState(() => {
    // Before anything is drawn.
    restorePrivacySettings();
    return { code: props.code ?? currentHistoryEntry().screenCode };
  });
  useEffect(keepAwake, []);
  return (
    <main class="tv" data-testid="big-screen">
      {wanted.code === FOLLOW_LIVE_CODE ? (
        <PublicMatchesTv />
      ) : (
        <SingleRoomTv key={wanted} first={wanted.code} onSwitch={(code) => setWanted({ code })} />
      )}
    </main>
  );
}
