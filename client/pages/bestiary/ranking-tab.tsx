import type { SimulationOptions } from "../../../shared/battle/battle-simulation.ts";
import type { Report } from "../../../shared/battle/report/types.ts";
import { settings } from "../../platform/settings.ts";
import { useSeedParam } from "../../ui/number-input.ts";
import { LoadFailed, Loading } from "../../ui/page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { ReportActions, ReportTable } from "./report-table.tsx";
import { bestiaryTexts } from "./texts.ts";

let worker: Worker | undefined;

/** Only the latest request matters, so it terminates any earlier worker. */
function rankInWorker(options: SimulationOptions): Promise<Report> {
  return new Promise((resolve, reject) => {
    worker?.terminate();
    const own = (worker = new Worker(new URL("./ranking-worker.ts", import.meta.url), { type: "module" }));
    own.onerror = reject;
    own.onmessage = ({ data }: MessageEvent<Report>) => {
      own.terminate();
      resolve(data);
    };
    own.postMessage(options);
  });
}

export function RankingTab() {
  const t = bestiaryTexts();
  const { language } = settings.value;
  const [seed, reroll] = useSeedParam();
  const {
    value: report,
    failure,
    retry,
  } = useLoaded(() => rankInWorker({ seed, language }), `${seed} ${language}`);
  return (
    <div class="enemy-ranking">
      {failure ? <LoadFailed onRetry={retry} /> : report ? <ReportTable report={report} /> : <Loading />}
      <footer class="row">
        <p class="quiet">{t.rankingHelp}</p>
        <ReportActions report={report} fileName="downworld-ranking.html" onReroll={reroll} />
      </footer>
    </div>
  );
}
