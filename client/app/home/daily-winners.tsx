import { fetchDaily } from "../../net/daily.ts";
import { bidiIsolate, texts } from "../../platform/language/index.ts";
import { Icon } from "../../ui/icon.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";

/** The party that got furthest in yesterday's daily, whatever its size. The home page does well without it. */
export function DailyWinners() {
  const { value: daily } = useLoaded(fetchDaily);
  const [best] = [...(daily?.winners ?? [])].sort(
    (a, b) => b.depth - a.depth || b.share - a.share || a.ms - b.ms,
  );
  if (!best) return null;
  return (
    <p class="row daily-winners" data-testid="daily-winners">
      <Icon name="crown" />
      <span class="quiet">{texts.value.dailyWinners}</span>
      <b class="clipped">{best.heroes.flatMap(({ name }) => (name ? bidiIsolate(name) : [])).join(", ")}</b>
    </p>
  );
}
