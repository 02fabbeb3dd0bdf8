import { Router } from "express";
import type { DescentContent } from "../../shared/content/descent/types.ts";
import { seedOfDay } from "../../shared/descent/daily.ts";
import { drawBosses, drawTwist } from "../../shared/descent/draws.ts";
import type { Daily, DailyBoard } from "../../shared/protocol/descent.ts";
import { dailyBoardQuery, dailyQuery } from "../../shared/protocol/requests.ts";
import { labelOfBoss } from "../../shared/view/run-view.ts";
import type { BossCatalogue } from "../content/boss-catalogue.ts";
import { ignoreStorageDown, Refusal } from "../errors.ts";
import type { Store } from "../store/store.ts";
import { DAY_MS, dayAt } from "../util/day.ts";
import { withTimeout } from "../util/timeout.ts";
import { requestSourceOf } from "./client-address.ts";
import { parseOrRefuse } from "./read-request.ts";

/** The daily can be played without a database, so it is told without its winners after this. */
const WINNERS_TIMEOUT_MS = 1500;

function dayAskedFor(asked: string | undefined, now: number): string {
  const today = dayAt(now);
  if (asked && asked > today) throw new Refusal("bad-request", "day: that day has not begun.");
  return asked ?? today;
}

export const dailyRoutes = (
  store: Store,
  bosses: BossCatalogue,
  { boons, handicaps }: DescentContent,
): Router =>
  Router()
    .get("/", async (request, response) => {
      const now = Date.now();
      const day = dayAskedFor(parseOrRefuse(dailyQuery, request.query).day, now);
      const [seed, startMs] = [seedOfDay(day), Date.parse(day)];
      const labels = drawBosses(seed, bosses.all()).map(labelOfBoss);
      const dayBefore = dayAt(startMs - DAY_MS);
      const winners = store.run(requestSourceOf(request), "browse", "dailyWinners", dayBefore);
      response.set("Cache-Control", "no-cache").json({
        ...{
          day,
          dayBefore,
          bosses: labels.map(({ id }) => id),
          labels,
          twist: drawTwist(seed, boons),
          handicaps,
        },
        endsInMs: Math.max(0, startMs + DAY_MS - now),
        winners: (await withTimeout(WINNERS_TIMEOUT_MS, winners.catch(ignoreStorageDown))) ?? [],
      } satisfies Daily);
    })
    .get("/board", async (request, response) => {
      const query = parseOrRefuse(dailyBoardQuery, request.query);
      const day = dayAskedFor(query.day, Date.now());
      const rows = await store.run(requestSourceOf(request), "browse", "dailyBoard", day, query.partySize);
      response.set("Cache-Control", "no-cache").json({ day, rows } satisfies DailyBoard);
    });
