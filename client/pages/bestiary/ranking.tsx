import type { SimulationOptions } from "../../../shared/battle/battle-simulation.ts";
import type { Report } from "../../../shared/battle/report/report.ts";
import { settings } from "../../platform/settings.ts";
import { Failed, Loading } from "../../ui/page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { ReportActions, ReportTable } from "./report-table.tsx";
import { useSeed } from "../../ui/numbers.ts";
import { bestiaryTexts } from "./texts.ts";

let worker: Worker | undefined;

/** Only the latest question matters, so it stops the work on any earlier one. */
function rank(options: SimulationOptions): Promise<Report> {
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

export function Ranking() {
  const t = bestiaryTexts();
  const { language } = settings.value;
  const [seed, reroll] = useSeed();
  const { value: report, failure, retry } = useLoaded(() => rank({ seed, language }), `${seed} ${language}`);
  return (
    <div class="enemy-ranking">
      {failure ? <Failed onRetry={retry} /> : report ? <ReportTable report={report} /> : <Loading />}
      <footer class="row">
        <p class="quiet">{t.rankingHelp}</p>
        <ReportActions report={report} fileName="downworld-ranking.html" onReroll={reroll} />
      </footer>
    </div>
  );
}
