import { expect, test } from "vitest";
import { startBanner } from "../../../server/cli/banner.ts";
import { configFromEnvironment, DEFAULT_REPLAYS } from "../../../server/config/config.ts";
import { phoneOrigin } from "../../../server/http/server-addresses.ts";

test("with no settings, or empty ones, the server takes port 2567 on every interface", () => {
  for (const environment of [{}, { PORT: "", HOST: " ", PUBLIC_URL: "", DATA_DIR: "", DATABASE_URL: " " }]) {
    expect(configFromEnvironment(environment)).toEqual({
      port: 2567,
      dataDir: "data",
      nameFilter: {},
      replays: DEFAULT_REPLAYS,
    });
  }
});

test("settings are read as people write them", () => {
  expect(
    configFromEnvironment({ PORT: " 8080\r", HOST: "::1", PUBLIC_URL: "HTTPS://Yeti.Example.org:443/" }),
  ).toEqual({
    port: 8080,
    host: "::1",
    dataDir: "data",
    nameFilter: {},
    replays: DEFAULT_REPLAYS,
    publicUrl: "https://yeti.example.org",
  });
});

test("the settings of replays are read in their own units", () => {
  const { replays } = configFromEnvironment({
    REPLAY_DAYS: "7",
    REPLAY_TOTAL_MB: "5000",
    REPLAY_MAX_KB: " 300 ",
  });
  expect(replays).toEqual({ days: 7, totalBytes: 5e9, maxBytes: 300_000 });
});

test.each([
  ["REPLAY_DAYS", "0"],
  ["REPLAY_DAYS", "1.5"],
  ["REPLAY_TOTAL_MB", "1GB"],
  ["REPLAY_MAX_KB", "9000"],
  ["PORT", "eighty"],
  ["PORT", "70000"],
  ["PORT", "-1"],
  ["HOST", "http://localhost"],
  ["PUBLIC_URL", "yeti.example.org"],
  ["PUBLIC_URL", "https://example.org/yeti"],
])("%s=%s is refused by name", (name, value) => {
  expect(() => configFromEnvironment({ [name]: value })).toThrow(`${name} is "${value}", but must be`);
});

test.each(["mysql://ayla:hunter2@db/game", "postgres://ayla:hunter2/x@db/game", "hunter2"])(
  "DATABASE_URL=%s is refused without being quoted",
  (DATABASE_URL) => {
    expect(() => configFromEnvironment({ DATABASE_URL })).toThrow(/^DATABASE_URL must (?!.*hunter2)/);
  },
);

test.each([
  "postgres://ayla:p%40ss@db:5432/game?sslmode=verify-full",
  "postgresql://ayla@/game?host=/run/postgresql",
])("DATABASE_URL=%s is taken", (DATABASE_URL) => {
  expect(configFromEnvironment({ DATABASE_URL }).databaseUrl).toBe(DATABASE_URL);
});

test("all bad settings are named at once", () => {
  expect(() => configFromEnvironment({ PORT: "x", PUBLIC_URL: "y" })).toThrow(/PORT.*\nPUBLIC_URL/);
});

test("phones are sent to PUBLIC_URL, else to HOST, and never to loopback", () => {
  expect(phoneOrigin({ port: 80, host: "192.168.1.9", publicUrl: "https://a.example" })).toBe(
    "https://a.example",
  );
  expect(phoneOrigin({ port: 81, host: "192.168.1.9" })).toBe("http://192.168.1.9:81");
  expect(phoneOrigin({ port: 81, host: "127.0.0.1" })).toBeUndefined();
});

test("the terminal shows the phones' address with a QR code, or why there is none", () => {
  expect(startBanner({ port: 2567, host: "192.168.1.9" }, false)).toMatch(
    /On phones: +http:\/\/192.168.1.9:2567\n\n( {2}[█▀▄ ]+\n){10}/,
  );
  expect(startBanner({ port: 2567, host: "127.0.0.1" }, false)).toContain(
    "Phones cannot reach it, because HOST is 127.0.0.1",
  );
});
