import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { runProgram } from "../../../server/cli/program.ts";
import { withConfig } from "../../../server/cli/settings.ts";
import { flagNameOf, SETTING_NAMES } from "../../../server/config/settings.ts";
import { runNode, temporaryFolder } from "../../support/process.ts";

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

function folderWith(files) {
  const folder = temporaryFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** What `serve` makes of these flags and variables, and of a file of settings. */
async function configFrom({ args = [], environment = {}, file = "" }) {
  const path = join(folderWith({ ".env": file }), ".env");
  for (const name of SETTING_NAMES) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries({ SETTINGS_FILE: path, ...environment }))
    vi.stubEnv(name, value);
  try {
    let result;
    await runProgram(args, (flags) => withConfig(flags, async (config) => (result = config)));
    return result;
  } catch (error) {
    throw new Error(error.message.replaceAll(path, ".env"), { cause: error });
  } finally {
    vi.unstubAllEnvs();
  }
}

/** The real command, in a folder of its own, with no setting in its environment. */
const runIn = (folder, ...args) =>
  runNode(
    [resolve("bin/downworld.js"), ...args],
    Object.fromEntries(SETTING_NAMES.map((name) => [name, undefined])),
    folder,
  );

test("flags beat the environment, which beats the file, and an empty value brings back the default", async () => {
  const config = await configFrom({
    args: ["--port", "1", "--data-dir="],
    environment: { PORT: "2", MAX_ROOMS: "2", PUBLIC_URL: "" },
    file: "PORT=3\nMAX_ROOMS=3\nDRAIN_SECONDS=3\nDATA_DIR=three\nPUBLIC_URL=http://three",
  });
  expect(config).toMatchObject({ port: 1, maxRooms: 2, drainMs: 3000, dataDir: "data" });
  expect(config.publicUrl).toBeUndefined();
});

test("an address and the file that holds one are the same setting", async () => {
  const REDIS_URL_FILE = join(folderWith({ url: utf16("redis://:secret@there\r\n") }), "url");
  const file = "REDIS_URL=redis://here";
  expect((await configFrom({ environment: { REDIS_URL_FILE }, file })).redisUrl).toBe(
    "redis://:secret@there",
  );
  await expect(configFrom({ file: `${file}\nREDIS_URL_FILE='${REDIS_URL_FILE}'` })).rejects.toThrow(
    "Set REDIS_URL in .env (line 1) or REDIS_URL_FILE in .env (line 2), not both.",
  );
  const DATABASE_URL_FILE = join(folderWith({ url: "\n" }), "url");
  await expect(configFrom({ environment: { DATABASE_URL_FILE } })).rejects.toThrow("which is empty");
});

test("a bad value is named as it was given", async () => {
  const given = { args: ["--port=x"], environment: { MAX_ROOMS: "y" }, file: "# logs\nlog_level=z" };
  await expect(configFrom(given)).rejects.toThrow(
    /^--port is "x", but.*\nMAX_ROOMS is "y", but.*\nlog_level in .env \(line 2\) is "z", but/,
  );
  await expect(configFrom({ args: ["PORT=80"] })).rejects.toThrow("PORT is written --port");
});

test.each(["postgres://ayla:hunter2@db/game", "postgres://ayla@db/game?password=hunter2"])(
  "%s is refused as a flag, which ps would show",
  async (url) => {
    await expect(configFrom({ args: ["--database-url", url] })).rejects.toThrow(
      /^--database-url holds a password(?!.*hunter2).*--database-url-file/,
    );
    expect((await configFrom({ file: `DATABASE_URL=${url}` })).databaseUrl).toBe(url);
  },
);

test("an address with no password is taken as a flag", async () => {
  const url = "postgres://ayla@db:5432/game";
  expect((await configFrom({ args: ["--database-url", url] })).databaseUrl).toBe(url);
});

test("a flag that npm kept for itself is not lost in silence", async () => {
  const environment = { npm_lifecycle_event: "start", npm_config_data_dir: "there" };
  await expect(configFrom({ environment })).rejects.toThrow('npm run start "--" --data-dir DIR');
});

const TEXT = "PORT=8080\r\nDATA_DIR=C:\\new données#1\r\n";

test.each([
  ["Notepad's BOM", `\ufeff${TEXT}`],
  ["PowerShell's >", utf16(TEXT)],
  ["big-endian UTF-16", utf16(TEXT).swap16()],
  ["PowerShell's Set-Content", Buffer.from(TEXT, "latin1")],
  ["export and quotes", `export PORT='8080' # a "port"\n\n export DATA_DIR = "C:\\new données#1"`],
  ["comments", "# mine\nPORT=8080 # for now\nHOST= # any\nDATA_DIR= C:\\new données#1\t"],
  ["a later line", `PORT=1\n${TEXT}`],
  ["Compose's settings", `DOMAIN=a.example\nHTTP_PORT=81\nCOMPOSE_PROJECT_NAME=\${USER}\n${TEXT}`],
])("a file with %s is read", async (_, file) => {
  const config = await configFrom({ file });
  expect([config.port, config.dataDir, config.host]).toEqual([8080, "C:\\new données#1", undefined]);
});

test("~ is the home folder", async () => {
  expect((await configFrom({ file: "DATA_DIR=~/yeti" })).dataDir).toBe(`${homedir()}/yeti`);
});

test.each([
  ["PORT 8080", "(line 1) must be NAME=value"],
  ["\n$env:PORT=8080", "(line 2) must be NAME=value"],
  ['DATA_DIR="hunter2', "(line 1) must have straight quotes"],
  ["DATA_DIR=“hunter2”", "(line 1) must have straight quotes"],
  ["PUBLIC_URL=https://${DOMAIN}", "PUBLIC_URL in .env (line 1) names a variable"],
  ["DATA_DIR=$HOME/yeti", "DATA_DIR in .env (line 1) names a variable"],
  [Buffer.concat([Buffer.from(TEXT), utf16("HOST=a\r\n").subarray(2)]), "(line 3) is not in the encoding"],
  [Buffer.concat([utf16(TEXT), Buffer.from("HOST=abc\r\n")]), "(line 3) is not in the encoding"],
])("a line that cannot be read is named, and not quoted: %#", async (file, message) => {
  const error = await configFrom({ file }).catch((thrown) => thrown);
  expect(error.message).toContain(message);
  expect(error.message).not.toContain("hunter2");
});

test("a misspelt name is pointed out", async () => {
  const print = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => print.mockRestore());
  await configFrom({ file: "PUBLIC_URI=http://a\nHTTP_PORT=81\nDOMAIN=a" });
  expect(print.mock.calls).toEqual([[expect.stringMatching(/^PUBLIC_URI in .*Did you mean PUBLIC_URL\?$/)]]);
});

test("the server and the other commands read the .env of the folder that they run in", async () => {
  const folder = folderWith({ ".env": utf16("HOST=127.0.0.1\r\nPORT=1\r\nDATA_DIR=kept\r\n") });
  const server = runIn(folder, "--port", "0");
  await expect.poll(() => server.output.out, { timeout: 90_000 }).toContain('"url":"http://127.0.0.1:');
  expect(existsSync(join(folder, "kept/downworld.sqlite"))).toBe(true);
  const ends = await Promise.all(
    [
      ["backup", "copy"],
      ["profile", "find", "Ayla", "--data-dir", "other"],
      ["map", "--content-dir", "absent"],
      ["check", "--settings-file", "absent.env"],
      ["restore", "copy", "--data-dir", "other", "--database-url", "postgres://127.0.0.1:1/game"],
    ].map((args) => runIn(folder, ...args).ended),
  );
  expect(ends.map(({ out, err }) => out + err)).toEqual([
    "Backed up 0 profiles and 0 replays.\n",
    expect.stringMatching(/^There is no database at .*other.* DATA_DIR comes from --data-dir\.\n$/),
    expect.stringContaining("absent"),
    '"absent.env" cannot be read: there is no such file.\n',
    expect.stringContaining("--data-dir names a SQLite database, but DATABASE_URL selects PostgreSQL"),
  ]);
});

test("Notepad's .env.txt is pointed out, and Python's .env folder is passed over", async () => {
  const [notepad, python] = [folderWith({ ".env.txt": "PORT=1" }), temporaryFolder()];
  mkdirSync(join(python, ".env"));
  expect(await Promise.all([notepad, python].map((folder) => runIn(folder, "map").ended))).toMatchObject([
    { code: 1, err: expect.stringContaining("Rename .env.txt to .env") },
    { code: 0, err: "" },
  ]);
});

test("the help and the manual have every setting", async () => {
  const { out } = await runIn(temporaryFolder(), "serve", "--help").ended;
  const manual = readFileSync("docs/reference/settings.md", "utf8");
  for (const name of SETTING_NAMES) {
    expect(out).toContain(`\n  --${flagNameOf(name)} `);
    expect(manual).toMatch(new RegExp(`^\\| \`${name}\` `, "m"));
  }
});
