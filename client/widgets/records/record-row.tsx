import "./records.css";
import type { ComponentChildren } from "preact";
import type { RaidRecord } from "../../../shared/protocol/profile.ts";
import { heroTexts } from "../../platform/language/heroes.ts";
import { formatDuration, formatNumber } from "../../platform/language/index.ts";
import { Icon } from "../../ui/icon.tsx";
import { ReplayLink } from "./replay-link.tsx";
import { recordTexts } from "./texts.ts";
import type { IconName } from "../../platform/icon-paths.ts";
import { CLASS_ICONS } from "../../platform/class-icons.ts";

/** Hundredths are enough to tell any two ticks apart. */
const hundredthsOf = (ms: number): string => String(Math.floor((ms % 1000) / 10)).padStart(2, "0");

/** A deleted hero has none. */
export const PlayerName = ({ name }: { name: string | null }) =>
  name === null ? <i class="quiet">{recordTexts().deleted}</i> : <bdi class="clipped">{name}</bdi>;

export const RecordHeroName = ({ name, heroClass }: RaidRecord["heroes"][number]) => (
  <span class="row" title={heroTexts.value.classes[heroClass]}>
    <Icon name={CLASS_ICONS[heroClass].badge} />
    <PlayerName name={name} />
    <small>{heroTexts.value.classes[heroClass]}</small>
  </span>
);

interface RankedProps {
  rank: number;
  isOwn?: boolean;
  score: ComponentChildren;
  testId: string;
  children: ComponentChildren;
}

export const RankedRow = ({ rank, isOwn, score, testId, children }: RankedProps) => (
  <li class={`record ${isOwn ? "own" : ""}`} data-rank={rank} data-testid={isOwn ? `own-${testId}` : testId}>
    <b class="rank">{formatNumber(rank)}</b>
    {children}
    {isOwn && <small class="you">{recordTexts().you}</small>}
    <b class="score">{score}</b>
  </li>
);

interface Props {
  record: RaidRecord;
  isOwn?: boolean;
  /** Above the names. */
  caption?: ComponentChildren;
}

export function RecordRow({ record: { rank, heroes, ms, replayId }, isOwn, caption }: Props) {
  const time = (
    <>
      {formatDuration(ms / 1000)}
      <small>.{hundredthsOf(ms)}</small>
    </>
  );
  return (
    <RankedRow rank={rank} isOwn={isOwn} score={time} testId="record">
      <div class={`record-heroes ${heroes.length > 2 ? "crowded" : ""}`}>
        {caption && <small class="caption">{caption}</small>}
        {heroes.map((hero, place) => (
          <RecordHeroName key={place} {...hero} />
        ))}
      </div>
      <ReplayLink id={replayId} />
    </RankedRow>
  );
}

export const EmptyListNotice = ({
  icon,
  title,
  help,
  testId,
}: { icon: IconName } & Record<"title" | "help" | "testId", string>) => (
  <div class="notice no-records" data-testid={testId}>
    <Icon name={icon} />
    <h2>{title}</h2>
    <p class="quiet">{help}</p>
  </div>
);

export const NoRecords = () => (
  <EmptyListNotice icon="trophy" title={recordTexts().empty} help={recordTexts().howTo} testId="no-records" />
);
