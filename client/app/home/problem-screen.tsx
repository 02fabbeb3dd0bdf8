import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { WATCH_KEY_LENGTH } from "../../../shared/protocol/codes.ts";
import type { RoomType } from "../../../shared/protocol/lobby.ts";
import { lastSeat } from "../../net/held-seat.ts";
import { isDuelOrQueue } from "../../net/room-session.ts";
import type { Destination } from "../../platform/destination.ts";
import { texts } from "../../platform/language/index.ts";
import { explainFailure } from "../../platform/language/refusal-texts.ts";
import {
  enterRoom,
  goHome,
  goToLiveList,
  goToLobby,
  BOSS_PICKER_PATH,
  goToPath,
  isAtPracticeAddress,
  reopenAddress,
} from "../../platform/navigation.ts";
import type { Problem } from "../../platform/problems.ts";
import { Button } from "../../ui/button.tsx";
import { PlayAsteroidsButton } from "../../ui/play-asteroids-button.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { CodeDialog } from "../../widgets/room/code-dialog.tsx";

type Remedy =
  | "retry"
  | "rejoin"
  | "watch"
  | "reload"
  | "playRaid"
  | "duelLobby"
  | "liveGames"
  | "chooseBoss"
  | "practise";

/** What is most likely to help, first. For any other problem, it is a reload. */
const REMEDIES: Partial<Record<Problem, Remedy[]>> = {
  "no-such-room": ["playRaid"],
  "no-such-boss": ["chooseBoss"],
  removed: ["playRaid", "retry"],
  shutdown: ["playRaid"],
  "room-lost": ["playRaid"],
  idle: ["playRaid"],
  full: ["watch", "retry"],
  locked: ["watch", "retry"],
  "other-tab": ["rejoin"],
  "seat-expired": ["rejoin"],
  "connection-lost": ["rejoin"],
  flood: ["rejoin"],
  "audience-full": ["retry", "liveGames"],
  unreachable: ["retry"],
  "no-upgrade": ["retry"],
  busy: ["retry"],
  restarting: ["retry"],
  "rooms-down": ["retry"],
  "storage-down": ["retry"],
  "too-many-rooms": ["retry"],
  "too-many-profiles": ["retry"],
  "too-many-guesses": ["retry"],
  "too-fast": ["retry"],
  "server-error": ["retry"],
  banned: [],
  "profile-moved": [],
  "profile-deleted": [],
  "bad-name": [],
  "bad-origin": [],
  "not-found": [],
};

/** The asteroid game needs neither the server nor WebGL. */
const OFFERS_ASTEROIDS: readonly Problem[] = [
  "unreachable",
  "connection-lost",
  "shutdown",
  "restarting",
  "rooms-down",
  "no-webgl",
];

const SEAT_IS_LOST: readonly Problem[] = ["no-such-room", "room-lost", "seat-expired", "full", "locked"];

function applyRemedy(remedy: Remedy, destination: Destination = { kind: "quick" }): void {
  if (remedy === "reload") location.reload();
  else if (remedy === "duelLobby") goToLobby();
  else if (remedy === "liveGames") goToLiveList();
  else if (remedy === "chooseBoss") goToPath(BOSS_PICKER_PATH);
  else if (remedy === "practise") reopenAddress();
  else if (remedy === "playRaid") enterRoom({ kind: "quick" });
  else if (remedy === "watch" && "code" in destination) enterRoom({ kind: "watch", code: destination.code });
  else enterRoom(destination);
}

interface Props {
  problem: Problem;
  destination?: Destination;
  roomType?: RoomType;
}

function LazyMissedDuel({ since, children }: { since: number; children: ComponentChildren }) {
  const { value: loaded, failure } = useLoaded(() => import("./missed-duel.tsx"));
  if (loaded) return <loaded.default since={since}>{children}</loaded.default>;
  return failure ? <>{children}</> : <span class="spinner" />;
}

export function ProblemScreen({ problem, destination, roomType: knownType }: Props) {
  const [isCorrecting, setCorrecting] = useState(false);
  const code = destination && "code" in destination ? destination.code : undefined;
  const seat = lastSeat()?.code === code ? lastSeat() : undefined;
  const roomType = knownType ?? seat?.type;

  const mayBeMistyped = problem === "no-such-room" && !roomType && code?.length !== WATCH_KEY_LENGTH;
  const duelSince = seat?.type === "duel" && SEAT_IS_LOST.includes(problem) ? seat.serverTime : undefined;
  const t = texts.value;
  const [title, advice] = explainFailure(problem);
  const explanation = (
    <>
      <h2>{title}</h2>
      <p>{advice}</p>
    </>
  );
  const anotherRaid = isAtPracticeAddress() ? "practise" : "playRaid";
  const anotherGame =
    destination?.kind === "watch" ? "liveGames" : isDuelOrQueue(roomType) ? "duelLobby" : anotherRaid;
  const remedies = (REMEDIES[problem] ?? ["reload"]).map((remedy) =>
    remedy === "playRaid" ? anotherGame : remedy,
  );
  return (
    <main class="overlay veiled">
      <div class="panel problem" role="alert" data-problem={problem}>
        {duelSince ? <LazyMissedDuel since={duelSince}>{explanation}</LazyMissedDuel> : explanation}
        <div class="row centred">
          {mayBeMistyped && (
            <Button look="primary" testId="correct-code" onPress={() => setCorrecting(true)}>
              {t.correctCode}
            </Button>
          )}
          {remedies.map((remedy, index) => (
            <Button
              key={remedy}
              look={index === 0 && !mayBeMistyped ? "primary" : "plain"}
              onPress={() => applyRemedy(remedy, destination)}
            >
              {t[remedy]}
            </Button>
          ))}
          {problem !== "no-webgl" && <Button onPress={goHome}>{t.home}</Button>}
        </div>
        {OFFERS_ASTEROIDS.includes(problem) && <PlayAsteroidsButton />}
      </div>
      {isCorrecting && <CodeDialog code={code} onEnter={enterRoom} onClose={() => setCorrecting(false)} />}
    </main>
  );
}
