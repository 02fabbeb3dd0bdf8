import type { Browser, Page } from "playwright-core";

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds: when it began, how long it lasted, and how much of its thread's CPU time it took. */
  ts: number;
  dur?: number;
  tdur?: number;
  args?: { data?: { functionName?: string } };
}

/** Every way in which a page's thread runs script: frames, messages, timers and touches are all function calls. */
const SCRIPT = new Set(["FunctionCall", "RunMicrotasks", "MinorGC", "MajorGC"]);
/** The first callback of every animation frame, which `countGlCalls` asks for. */
const FRAME_START = "closeFrame";

/** The CPU time, in milliseconds, of all the script that runs from the start of each frame to that of the next. */
export async function measureScriptTimes(
  browser: Browser,
  page: Page,
  during: () => Promise<void>,
): Promise<number[]> {
  await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
  await during();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };

  const startsFrame = ({ args }: TraceEvent) => args?.data?.functionName === FRAME_START;
  const first = traceEvents.find(startsFrame);
  if (!first) throw new Error("The trace holds no frame.");
  const scripts = traceEvents
    .filter(({ name, pid, tid }) => SCRIPT.has(name) && pid === first.pid && tid === first.tid)
    .sort((one, other) => one.ts - other.ts || (other.dur ?? 0) - (one.dur ?? 0));

  const frames: number[] = [];
  let [spent, countedUntil] = [0, 0];
  for (const event of scripts) {
    // What is nested in an event has been counted with it.
    if (event.ts < countedUntil) continue;
    countedUntil = event.ts + (event.dur ?? 0);
    if (startsFrame(event)) [frames[frames.length], spent] = [spent / 1000, 0];
    else spent += event.tdur ?? event.dur ?? 0;
  }
  return frames.slice(1);
}
