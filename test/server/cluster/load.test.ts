import { expect, test } from "vitest";
import { LOAD_SAMPLE_MS, ProcessLoad } from "../../../server/cluster/load.ts";

const PER_SECOND = 1000 / LOAD_SAMPLE_MS;
const IDLE = { busy: 0, lateMs: 0 };
const STALLED = { busy: 1, lateMs: 5000 };

function holding(raiders, reading, load = new ProcessLoad()) {
  for (let count = 0; count < 30 * PER_SECOND; count++) load.sample(reading, { now: raiders, soon: raiders });
  return load;
}

/** A crowd with no end, on a machine whose whole thread runs `capacity` raiders. Each sleeps at first, at half the cost. */
function rush(capacity, sleepSeconds) {
  const load = new ProcessLoad();
  const arrivals = [];
  let mostBusy = 0;
  for (let sample = 0; sample < 120 * PER_SECOND; sample++) {
    for (; load.headroom > 0; load.expect(1)) arrivals.push(sample);
    const asleep = arrivals.filter((at) => sample - at < sleepSeconds * PER_SECOND).length;
    const busy = (arrivals.length - 0.5 * asleep) / capacity;
    mostBusy = Math.max(mostBusy, busy);
    load.sample({ busy, lateMs: 0 }, { now: arrivals.length - 0.4 * asleep, soon: arrivals.length });
  }
  return mostBusy;
}

test.each([
  [200, 0],
  [200, 30],
  [700, 5],
  [700, 30],
  [3000, 5],
])(
  "a rush fills a machine that holds %i raiders, who sleep for %i s, and does not overshoot",
  (...machine) => {
    expect(rush(...machine)).toBeGreaterThan(0.68);
    expect(rush(...machine)).toBeLessThan(0.82);
  },
);

test("late ticks fill a process whose thread looks idle", () => {
  expect(holding(100, { busy: 0.2, lateMs: 2 }).headroom).toBeGreaterThan(100);
  expect(holding(100, { busy: 0.2, lateMs: 15 }).headroom).toBeLessThan(0);
});

test("one stall, however long, refuses nobody at half load", () => {
  const load = holding(250, { busy: 0.35, lateMs: 2 });
  load.sample(STALLED, { now: 250, soon: 250 });
  expect(load.headroom).toBeGreaterThan(100);
});

test("a party gets in however slow the machine is, and a crowd does not", () => {
  expect(holding(57, STALLED).headroom).toBeGreaterThan(0);
  expect(holding(70, STALLED).headroom).toBeLessThan(0);
});

test("there is room again within a second of the load falling", () => {
  const load = holding(500, { busy: 0.75, lateMs: 3 });
  expect(load.headroom).toBeLessThan(0);
  for (let count = 0; count < PER_SECOND; count++)
    load.sample({ ...IDLE, busy: 0.5 }, { now: 330, soon: 330 });
  expect(load.headroom).toBeGreaterThan(0);
});
