import "./queue.css";
import type { ComponentChildren, FunctionComponent } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { DUEL_TIMING } from "../../../shared/duel/formats.ts";
import type { DuelSnapshot } from "../../../shared/duel/snapshot.ts";
import type { QueueSchema } from "../../../shared/protocol/duel-schema.ts";
import { leaveRoom } from "../../net/current-room.ts";
import type { RoomSession } from "../../net/room-session.ts";
import { useBack } from "../../platform/back-button.ts";
import { formatDuration, texts } from "../../platform/language/index.ts";
import { explainFailure } from "../../platform/language/refusal-texts.ts";
import { enterRoom } from "../../platform/navigation.ts";
import { Button } from "../../ui/button.tsx";
import type { PageProps } from "../../ui/page.tsx";
import { PlayAsteroidsButton } from "../../ui/play-asteroids-button.tsx";
import { toast } from "../../ui/toast.tsx";
import { useSampledValue } from "../../ui/use-sampled-value.ts";
import { useMenuKeys } from "../../widgets/battle/keyboard.ts";
import { LeaveRoomContext } from "../../widgets/room/connection-overlays.tsx";
import { duelTexts } from "./texts.ts";

/**
 * A match also closes the queue's socket, and the duel's takes a moment to open. That must not show as a lost
 * connection.
 */
const HANDOVER_MS = 4000;

let opponentNeverCame = false;

/** After a match whose other player never came. The next search says so. */
export function requeueAfterNoShow(): void {
  opponentNeverCame = true;
  enterRoom({ kind: "queue" });
}

/** How many others are searching. Undefined until the queue has counted this player. */
function useOthersInQueue(roomSession: RoomSession): number | undefined {
  const [others, setOthers] = useState<number>();
  useEffect(
    () =>
      roomSession.follow<QueueSchema>("queue", (socket) =>
        socket?.room.onStateChange(({ waiting }) => waiting > 0 && setOthers(waiting - 1)),
      ),
    [roomSession],
  );
  return others;
}

function useIsDisconnected(roomSession: RoomSession): boolean {
  const [isDisconnected, setIsDisconnected] = useState(false);
  const reconnecting = roomSession.reconnecting.value;
  useEffect(() => {
    setIsDisconnected(false);
    const timer = reconnecting ? setTimeout(() => setIsDisconnected(true), HANDOVER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [reconnecting]);
  return isDisconnected;
}

interface SearchStatus {
  seconds: number;
  title: string;
  others: number | undefined;
  isAfterNoShow: boolean;
}

function SearchPanel({
  seconds,
  title,
  others,
  isAfterNoShow,
  onPlay,
}: SearchStatus & { onPlay: () => void }) {
  const t = duelTexts().queue;
  const offersBot = seconds * 1000 >= DUEL_TIMING.botOfferMs;
  useMenuKeys({ escape: leaveRoom });

  return (
    <main class="overlay veiled" data-testid="duel-queue">
      <div class="panel search queue">
        {isAfterNoShow && (
          <p class="warning" role="alert" data-testid="stood-up">
            {t.noShow}
          </p>
        )}
        <div class="search-ring">
          <div class="spinner" />
          <b role="timer" aria-label={t.waited}>
            {formatDuration(seconds)}
          </b>
        </div>
        <div class="stack" role="status">
          <h2>{title}</h2>
          <p class="quiet">{offersBot ? t.offer : others !== undefined && t.others(others)}</p>
        </div>
        <div class="row centred" data-arrows>
          <Button testId="cancel" onPress={leaveRoom}>
            {texts.value.cancel}
          </Button>
          <PlayAsteroidsButton onPress={onPlay} />
          {offersBot && (
            <Button
              look="gold"
              testId="bot-offer"
              onPress={() => enterRoom({ kind: "duel", opponent: "normal", format: "singles" })}
            >
              {t.bot}
            </Button>
          )}
        </div>
      </div>
    </main>
  );
}

interface WaitingGame {
  default: FunctionComponent<PageProps & { children: ComponentChildren }>;
}

export interface QueueProps {
  roomSession: RoomSession;
  /** The game to play while waiting. It is passed in, since one mode does not import another. */
  loadAsteroids: () => Promise<WaitingGame>;
}

export function QueueScreen({ roomSession, loadAsteroids }: QueueProps) {
  const [{ since, isAfterNoShow }] = useState({ since: performance.now(), isAfterNoShow: opponentNeverCame });
  useEffect(() => void (opponentNeverCame = false), []);
  const seconds = useSampledValue(() => Math.floor((performance.now() - since) / 1000));
  const others = useOthersInQueue(roomSession);
  const title = useIsDisconnected(roomSession) ? texts.value.reconnecting : duelTexts().queue.title;

  const [asteroids, setAsteroids] = useState<WaitingGame>();
  const play = () => void loadAsteroids().then(setAsteroids, () => toast(explainFailure("unreachable")[0]));
  useBack(() => setAsteroids(undefined), asteroids !== undefined);
  if (!asteroids) return <SearchPanel {...{ seconds, title, others, isAfterNoShow }} onPlay={play} />;
  return (
    <asteroids.default onBack={() => setAsteroids(undefined)}>
      <p class="pill row" data-testid="still-searching">
        <span class="spinner small" />
        {title}
        <b role="timer">{formatDuration(seconds)}</b>
      </p>
    </asteroids.default>
  );
}

/** Between a match and its battle, until both players are there. */
export function MatchFoundScreen({ duel }: { duel: DuelSnapshot }) {
  const { queue, result, leave } = duelTexts();
  return (
    <main class="overlay veiled" data-testid="duel-arrival">
      <div class="panel search" role="status">
        {!duel.ending && <div class="spinner" />}
        <h2>{duel.ending ? result.calledOff : queue.found}</h2>
        <p class="quiet">{duel.ending ? result.noWinner["no-show"] : queue.arriving}</p>
        <Button onPress={useContext(LeaveRoomContext)}>{leave}</Button>
      </div>
    </main>
  );
}
