import "./records.css";
import type { ComponentChildren } from "preact";
import type { RaidRecord } from "../../shared/protocol/profile.ts";
import { CLASS_ICONS } from "../controls/class-icons.ts";
import { heroTexts } from "../i18n/heroes.ts";
import { formatDuration, formatNumber } from "../i18n/index.ts";
import { Icon } from "../ui/icon.tsx";
import { recordTexts } from "./texts.ts";

/** Hundredths are enough to tell any two ticks apart. */
const hundredthsOf = (ms: number): string => String(Math.floor((ms % 1000) / 10)).padStart(2, "0");

interface Props {
  record: RaidRecord;
  isOwn?: boolean;
  /** Above the names. */
  caption?: ComponentChildren;
}

export function RecordRow({ record: { rank, heroes, ms }, isOwn, caption }: Props) {
  const t = recordTexts();
  return (
    <li class={`record ${isOwn ? "own" : ""}`} data-rank={rank} data-testid={isOwn ? "own-record" : "record"}>
      <b class="rank">{formatNumber(rank)}</b>
      <div class={`record-heroes ${heroes.length > 2 ? "crowded" : ""}`}>
        {caption && <small class="caption">{caption}</small>}
        {heroes.map(({ name, heroClass }, place) => (
          <span key={place} class="row" title={heroTexts.value.classes[heroClass]}>
            <Icon name={CLASS_ICONS[heroClass].badge} />
            {name === null ? <i class="quiet">{t.deleted}</i> : <bdi class="clipped">{name}</bdi>}
            <small>{heroTexts.value.classes[heroClass]}</small>
          </span>
        ))}
      </div>
      {isOwn && <small class="you">{t.you}</small>}
      <b class="time">
        {formatDuration(ms / 1000)}
        <small>.{hundredthsOf(ms)}</small>
      </b>
    </li>
  );
}

export const NoRecords = () => (
  <div class="notice no-records" data-testid="no-records">
    <Icon name="trophy" />
    <h2>{recordTexts().empty}</h2>
    <p class="quiet">{recordTexts().howTo}</p>
  </div>
);
