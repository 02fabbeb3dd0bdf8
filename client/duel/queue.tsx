import "./queue.css";
import { useContext, useEffect, useState } from "preact/hooks";
import { DUEL_TIMING } from "../../shared/duel/formats.ts";
import type { DuelSnapshot } from "../../shared/duel/snapshot.ts";
import type { QueueSchema } from "../../shared/protocol/duel-schema.ts";
import { useBack } from "../app/back.ts";
import { enter, leaveRoom } from "../app/navigation.ts";
import { AsteroidsOffer } from "../asteroids/offer.tsx";
import { useKeys } from "../battle/keys.ts";
import { explain } from "../i18n/failures.ts";
import { formatDuration, texts } from "../i18n/index.ts";
import type { Stay } from "../room/stay.ts";
import { WayOut } from "../room/waiting.tsx";
import { Button } from "../ui/button.tsx";
import { toast } from "../ui/toast.tsx";
import { duelTexts } from "./texts.ts";
import { useReading } from "./use-reading.ts";

/** A match closes the queue's socket too, and the duel's takes a moment to open. That is no lost connection. */
const HANDOVER_MS = 4000;

let wasStoodUp = false;

/** After a match whose other player never came. The next search says so. */
export function searchAgain(): void {
  wasStoodUp = true;
  enter({ kind: "queue" });
}

/** How many others are searching. Undefined until the queue has counted this player. */
function useOthers(stay: Stay): number | undefined {
  const [others, setOthers] = useState<number>();
  useEffect(
    () =>
      stay.follow<QueueSchema>("queue", (socket) =>
        socket?.room.onStateChange(({ waiting }) => waiting > 0 && setOthers(waiting - 1)),
      ),
    [stay],
  );
  return others;
}

/** The queue matches nobody whose page has long been in the background. */
function useVisibilityReports(stay: Stay): void {
  useEffect(() => {
    const report = () => stay.link.send("away", { away: document.hidden });
    document.addEventListener("visibilitychange", report);
    const stop = stay.follow("queue", (socket) => socket && document.hidden && report());
    return () => {
      document.removeEventListener("visibilitychange", report);
      stop();
    };
  }, [stay]);
}

function useIsCutOff(stay: Stay): boolean {
  const [isCutOff, setIsCutOff] = useState(false);
  const reconnecting = stay.reconnecting.value;
  useEffect(() => {
    setIsCutOff(false);
    const timer = reconnecting ? setTimeout(() => setIsCutOff(true), HANDOVER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [reconnecting]);
  return isCutOff;
}

interface Search {
  seconds: number;
  title: string;
  others: number | undefined;
  isAfterNoShow: boolean;
}

function SearchPanel({ seconds, title, others, isAfterNoShow, onPlay }: Search & { onPlay: () => void }) {
  const t = duelTexts().queue;
  const offersBot = seconds * 1000 >= DUEL_TIMING.botOfferMs;
  useKeys({ escape: leaveRoom });

  return (
    <main class="overlay veiled" data-testid="duel-queue">
      <div class="panel search queue">
        {isAfterNoShow && (
          <p class="warning" role="alert" data-testid="stood-up">
            {t.stoodUp}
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
          <AsteroidsOffer onPress={onPlay} />
          {offersBot && (
            <Button
              look="gold"
              testId="bot-offer"
              onPress={() => enter({ kind: "duel", opponent: "normal", format: "singles" })}
            >
              {t.bot}
            </Button>
          )}
        </div>
      </div>
    </main>
  );
}

export function Queue({ stay }: { stay: Stay }) {
  const [{ since, isAfterNoShow }] = useState({ since: performance.now(), isAfterNoShow: wasStoodUp });
  useEffect(() => void (wasStoodUp = false), []);
  const seconds = useReading(() => Math.floor((performance.now() - since) / 1000));
  const others = useOthers(stay);
  useVisibilityReports(stay);
  const title = useIsCutOff(stay) ? texts.value.reconnecting : duelTexts().queue.title;

  const [pastime, setPastime] = useState<typeof import("../asteroids/pastime.tsx")>();
  const play = () =>
    void import("../asteroids/pastime.tsx").then(setPastime, () => toast(explain("unreachable")[0] ?? ""));
  useBack(() => setPastime(undefined), pastime !== undefined);
  if (!pastime) return <SearchPanel {...{ seconds, title, others, isAfterNoShow }} onPlay={play} />;
  return (
    <pastime.default onBack={() => setPastime(undefined)}>
      <p class="pill row" data-testid="still-searching">
        <span class="spinner small" />
        {title}
        <b role="timer">{formatDuration(seconds)}</b>
      </p>
    </pastime.default>
  );
}

/** Between a match and its battle, until both players are there. */
export function Arrival({ duel }: { duel: DuelSnapshot }) {
  const { queue, result, leave } = duelTexts();
  return (
    <main class="overlay veiled" data-testid="duel-arrival">
      <div class="panel search" role="status">
        {!duel.ending && <div class="spinner" />}
        <h2>{duel.ending ? result.calledOff : queue.found}</h2>
        <p class="quiet">{duel.ending ? result.nobodys["no-show"] : queue.arriving}</p>
        <Button onPress={useContext(WayOut)}>{leave}</Button>
      </div>
    </main>
  );
}
