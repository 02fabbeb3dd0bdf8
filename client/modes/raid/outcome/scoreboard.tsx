import { TICKS_PER_SECOND } from "../../../../shared/math/units.ts";
import type { RoomInfo } from "../../../../shared/protocol/room-schema.ts";
import type { HeroFrame, RaidFrame } from "../../../../shared/view/raid-frame.ts";
import { leaveRoom } from "../../../net/current-room.ts";
import type { MessageSender } from "../../../net/room-connection.ts";
import { bidiIsolate, formatDuration, formatNumber, texts } from "../../../platform/language/index.ts";
import { refusalText } from "../../../platform/language/refusal-texts.ts";
import { Button } from "../../../ui/button.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { ReplayButton } from "../../../widgets/room/room-buttons.tsx";
import { HeroButton } from "../dialogs/hero-dialog.tsx";
import { HeroName } from "../hud/party-frames.tsx";

const COLUMNS = ["damage", "dodges", "revives"] as const;

export function NextFightCountdown({ frame }: { frame: RaidFrame }) {
  if (frame.againTick === 0) return null;
  const left = Math.max(0, Math.ceil((frame.againTick - frame.tick) / TICKS_PER_SECOND));
  return <p>{texts.value.againIn(left)}</p>;
}

export function ScoreTable({ frame, me }: { frame: RaidFrame; me?: HeroFrame }) {
  const t = texts.value;
  const heroes = [...frame.heroes, ...frame.departed].sort((a, b) => b.damage - a.damage);
  return (
    <div class="scores">
      <table>
        <thead>
          <tr>
            <th scope="col">{t.scores.hero}</th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t.scores[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {heroes.map((hero) => (
            <tr key={hero.seat} class={hero === me ? "own" : ""}>
              <th scope="row">
                <div class="row">
                  <HeroName hero={hero} />
                  {"wantsAgain" in hero ? (
                    hero.wantsAgain && <Icon name="check" />
                  ) : (
                    <small class="quiet">{t.left}</small>
                  )}
                </div>
              </th>
              {COLUMNS.map((column) => (
                <td key={column}>{formatNumber(hero[column])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function FightTime({ frame }: { frame: RaidFrame }) {
  const t = texts.value;
  return (
    <p>
      <span class="quiet">
        {t.scores.time} · {t.difficulties[frame.difficulty]}
      </span>
      <b class="fight-time">{formatDuration(frame.fightTicks / TICKS_PER_SECOND)}</b>
    </p>
  );
}

/** Why a victory's time does not count. */
function NoRecord({ frame: { noRecord, noRecordSeat, heroes, departed } }: { frame: RaidFrame }) {
  const t = texts.value;
  if (!noRecord) return null;
  const name = [...heroes, ...departed].find(({ seat }) => seat === noRecordSeat)?.name ?? t.somebody;
  return (
    <p class="quiet no-record" data-testid="no-record">
      {t.noRecord(t.noRecordReasons[noRecord](bidiIsolate(name)))}
    </p>
  );
}

interface Props {
  frame: RaidFrame;
  me: HeroFrame | undefined;
  sender: MessageSender;
  room: RoomInfo;
}

export function Scoreboard({ frame, me, sender, room }: Props) {
  const t = texts.value;
  const won = frame.stage === "won";
  return (
    <div class="panel scoreboard">
      <div class="score-column">
        <ScoreTable frame={frame} me={me} />
        {won && <NoRecord frame={frame} />}
        <ReplayButton id={room.replayId} />
      </div>
      <div class="stack">
        <FightTime frame={frame} />
        {won && frame.unchangedParty && frame.againTick === 0 && (
          <p class="quiet unchanged-party">{t.unchangedParty}</p>
        )}
        {room.lastMatch ? (
          <p data-testid="last-match">{refusalText("last-match")}</p>
        ) : (
          <NextFightCountdown frame={frame} />
        )}
        {me && !room.lastMatch && (
          <Button look="primary" testId="again" disabled={me.wantsAgain} onPress={() => sender.send("again")}>
            {me.wantsAgain ? t.againWaiting : t.again}
          </Button>
        )}
        <div class="row ways-out">
          <Button onPress={leaveRoom}>{me ? t.home : t.liveGames}</Button>
          {me && <HeroButton />}
        </div>
      </div>
    </div>
  );
}
