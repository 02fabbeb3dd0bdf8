/// <reference lib="dom" />
import { expect } from "vitest";
import { BURST_LIMITS } from "../../../client/platform/controls/tap-bursts.ts";
import { Random } from "../../../shared/math/random.ts";

const SEED = Number(process.env.CLUMSY_SEED ?? 1);
/** How far a thumb strays between two taps, either way. */
const SCATTER = 7;

/** Runs in the page. It lists, across reloads, each message and request that changes anything. */
function recordMutations() {
  const ROOM_MESSAGE = 13;
  const HARMLESS = /^(hand|away|pause|openChest|cookie\/\w+|profile|profile\/duels|join|wilds)$/;
  function note(name) {
    if (!HARMLESS.test(name)) sessionStorage.commits = `${sessionStorage.commits ?? ""} ${name}`;
  }
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) {
    const bytes = ArrayBuffer.isView(data)
      ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
      : new Uint8Array(data as ArrayBuffer);
    // Its type follows, as a short MessagePack string.
    if (bytes[0] === ROOM_MESSAGE) note(new TextDecoder().decode(bytes.slice(2, 2 + (bytes[1] & 31))));
    send.call(this, data);
  };
  const { fetch } = window;
  window.fetch = (address, init) => {
    if (init?.method) note(String(address).replace(/^.*?\/api\/((rooms|brawls)\/\w+\/)?/, ""));
    return fetch(address, init);
  };
}

/**
 * A player who never taps just once, and who presses Back and reloads at odd moments. Each step says what it means to
 * commit, and fails if the page has sent anything else.
 */
export async function clumsyPlayer(game, details = {}) {
  const phone = await game.phone({ width: 667, height: 375, locale: "en-GB", frameMs: 80, ...details });
  const { page } = phone;
  await page.addInitScript(recordMutations);
  const random = new Random(SEED);
  const meant = [];
  const near = ({ x, y }) => ({
    x: x + random.between(-SCATTER, SCATTER),
    y: y + random.between(-SCATTER, SCATTER),
  });
  const sent = () => page.evaluate(() => sessionStorage.commits?.trim().split(" ") ?? []);

  async function commits(...names) {
    meant.push(...names);
    await expect.poll(async () => (await sent()).length).toBeGreaterThanOrEqual(meant.length);
    expect(await sent(), `CLUMSY_SEED=${SEED}`).toEqual(meant);
  }

  /** Two to four taps. The second waits for the screen to have changed, which is the worst case. */
  async function press(target, ...names) {
    await phone.pause();
    const point = await phone.centreOf(target);
    const [taps, gapMs] = [random.pick([2, 2, 3, 4]), random.pick([90, 200, BURST_LIMITS.gapMs - 100])];
    await phone.keepTapping(gapMs, async (count) => {
      if (count === 1) await commits(...names);
      return count < taps && (count === 0 ? point : near(point));
    });
    await commits();
  }

  async function back() {
    const href = page.url();
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          // The move, then its undoing.
          let moves = 0;
          addEventListener("popstate", () => ++moves === 2 && resolve(undefined));
          history.back();
        }),
    );
    expect(page.url()).toBe(href);
  }

  const MISHAPS = {
    async back() {
      await back();
      await phone.sees(page.locator("dialog[open]").getByTestId("confirm"));
      if (random.chance(50)) await back();
      else await press(page.locator("dialog[open] .gold"));
      await phone.seesNo(page.locator("dialog[open]"));
    },
    reload: () => page.reload(),
  };
  let turn = random.between(0, 1);

  return {
    ...{ ...phone, press, back, commits, random },
    /** In a room: Back, which must ask, or a reload. They take turns, and `screen` must be there after either. */
    async stumble(screen) {
      await Object.values(MISHAPS)[turn++ % 2]();
      await page.getByTestId(screen).first().waitFor({ state: "attached" });
      await commits();
    },
    /** Taps every 0.4 s through an animation, and on for a while, where the first of `next` then shows. */
    async skipUntil(next, ...names) {
      await phone.sees("skip");
      let point = await phone.centreOf(page.locator(".tap-to-skip"));
      let extra = 3;
      await phone.keepTapping(400, async () => {
        const shown = page.getByTestId(next).first();
        if (await shown.isVisible()) point = await phone.centreOf(shown);
        else return near(point);
        return extra-- > 0 && near(point);
      });
      await commits(...names);
    },
  };
}
