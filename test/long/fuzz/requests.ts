import { Agent, request } from "node:http";
import { DEFAULT_TEAM } from "../../../shared/duel/presets.ts";
import { PROTOCOL_VERSION } from "../../../shared/protocol/limits.ts";
import { SMALL_ROSTER } from "../../support/rosters.ts";
import { corruptBytes, mutateValue } from "./mutations.ts";

const ODD_PARTS = [
  "%",
  "%00",
  "%c0%af",
  "%ed%a0%80",
  "..",
  "..%2f..%2fpackage.json",
  "/",
  "__proto__",
  "B".repeat(3000),
  "?a[b]=1&a=2",
];
const ODD_HEADERS = {
  Range: ["bytes=9-2", "bytes=-", "bytes=x", "bytes=99999999999-", "bytes=0-1,5-2", "lines"],
  Host: ["a b", "[::", "x:99999", "a;script-src *", "_", "[::1]"],
  "User-Agent": ["WhatsApp/2", "Twitterbot", "\u00ff"],
  Cookie: ["downworld=%", "=;;=", "downworld=__proto__"],
  Origin: ["null", "http://", "https://other.example"],
  "Content-Type": ["", "text/plain", "application/json; charset=utf-7", "application/json; charset=x", ";;="],
  "Content-Encoding": ["gzip", "br", "x"],
  "Accept-Encoding": ["", "*;q=0", "br;q=x", ",,,"],
  "If-None-Match": ["*", '"', "W/"],
  Authorization: ["", "Bearer", "Bearer \u00ff", "Basic x"],
  "X-Forwarded-For": [
    "",
    ",",
    "unknown",
    "[::",
    "::%",
    "[]:1",
    "::ffff:0:0",
    "fe80::1%x",
    "0x7f.1",
    "1,".repeat(999),
  ],
  "X-Forwarded-Proto": ["https, http", ",", "\u00ff"],
};

const SOCKET = "/process/:code?sessionId=:id";
const UPGRADE = {
  Connection: "Upgrade",
  Upgrade: "websocket",
  "Sec-WebSocket-Version": "13",
  "Sec-WebSocket-Key": btoa("sixteen letters!"),
};

/** A valid call to each route, as [method, path, body]. A path's `:code` and `:id` are filled in later. */
export function validRequests(token, { script }) {
  const guest = { protocol: PROTOCOL_VERSION, token, name: "Fuzz" };
  const seat = { ...guest, visit: "v", resume: false, rename: true };
  const posts = (paths, body) => paths.map((path) => ["POST", `/api${path}`, body]);
  const changes = { name: "Fuzz", heroClass: "thief", team: DEFAULT_TEAM };
  return [
    ...posts(["/raids", "/raids/quick", "/raids/screen", "/duels/queue", "/brawls", "/wilds"], seat),
    ...posts(["/descents/quick"], seat),
    ...posts(["/descents"], { ...seat, daily: false, handicaps: [] }),
    ...posts(["/raids/practice"], { ...seat, boss: "golem", phase: 1, difficulty: "hard", heroes: 2 }),
    ["GET", "/api/bosses"],
    ...posts(["/rooms/:code/join", "/rooms/:code/watch", "/rooms/:code/leave"], seat),
    ...posts(["/duels"], { ...seat, opponent: "easy", format: "doubles" }),
    ...posts(
      [
        "",
        "/records",
        "/duels",
        "/ladder",
        "/transfer",
        "/recovery-key",
        "/recovery-key/revoke",
        "/export",
        "/delete",
      ].map((path) => `/profile${path}`),
      guest,
    ),
    // Several times, since a team has the most to get wrong.
    ...posts(Array(4).fill("/profile/change"), { ...guest, changes }),
    ...posts(["/profile/buy"], { ...guest, glow: "moss" }),
    ...posts(["/profile/cosmetic"], { ...guest, cosmetic: "plume" }),
    ...posts(["/profile/machine"], { ...guest, machine: 1 }),
    ...posts(["/profile/claim"], { ...guest, code: "BBBBBBBB", replace: true }),
    ...posts(["/cookie/keep"], { protocol: PROTOCOL_VERSION, token }),
    ...posts(["/cookie/recall"], { protocol: PROTOCOL_VERSION }),
    ["PUT", "/api/brawls/:code/roster", SMALL_ROSTER],
    ...[
      "/brawls/:code/roster",
      "/duels",
      "/live",
      "/content",
      "/daily?day=:id",
      "/daily/board?partySize=:id",
      "/replays/:id",
      "/pictures/r/:code.png?lang=:id",
      "/leaderboard/raid?difficulty=normal&partySize=:id",
    ].map((path) => ["GET", `/api${path}`]),
    ...["/healthz", "/metrics", "/", "/:id", "/sw.js", script, SOCKET].map((path) => ["GET", path]),
  ];
}

/** Corrupts a call's body, path, headers or method. */
export function corruptRequest(random, [method, path, body], { codes, texts, bearer }) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${bearer}` };
  if (path === SOCKET) Object.assign(headers, UPGRADE);
  const oddPart = () => random.pick(ODD_PARTS);
  const call = {
    method,
    headers,
    path: path
      .replace(":id", oddPart)
      .replace(":code", () => (random.chance(75) ? random.pick(codes) : oddPart())),
  };
  if (!body || random.chance(10)) {
    const name = random.pick(Object.keys(ODD_HEADERS));
    headers[name] = random.pick(ODD_HEADERS[name]);
    if (random.chance(10)) call.path += oddPart();
    if (random.chance(10)) call.method = random.pick(["HEAD", "OPTIONS", "DELETE", "PATCH"]);
  }
  if (!body || call.method !== method) return call;
  if (typeof body === "string") return { ...call, body: corruptBytes(random, body) };
  if (random.chance(15)) return { ...call, body: corruptBytes(random, JSON.stringify(body)) };
  const inChanges = body.changes && random.chance(70);
  const spoilt = inChanges
    ? { ...body, changes: { team: mutateValue(random, DEFAULT_TEAM, texts) } }
    : mutateValue(random, body, texts);
  return { ...call, body: JSON.stringify(spoilt) };
}

/** Quicker than `fetch`, and lets any header through. */
export function httpClient(port) {
  const agent = new Agent({ keepAlive: true });
  return {
    close: () => agent.destroy(),
    ask: ({ body, ...call }) =>
      new Promise((resolve, reject) => {
        const asked = request({ ...call, host: "127.0.0.1", servername: "", port, agent }, (answer) => {
          const chunks = [];
          answer.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
          answer.on("end", () =>
            resolve({ status: answer.statusCode, text: () => String(Buffer.concat(chunks)) }),
          );
        });
        asked.on("upgrade", (_answer, socket) => {
          socket.destroy();
          resolve({ status: 101 });
        });
        asked.on("error", reject).end(body);
      }),
  };
}
