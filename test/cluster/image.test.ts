import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../../package.json";
import { emulateDockerBuild } from "./support/dockerfile.ts";
import { emptyFolder, expectGameAt, runCommand, startInstalledServer } from "./support/installs.ts";

test("the Dockerfile's steps leave a folder that serves the game", async () => {
  const image = await emulateDockerBuild(emptyFolder());
  const { cwd, env } = image;
  expect(image).toMatchObject({ image: "node:24-slim", user: "node", port: env.PORT });
  expect(readdirSync(cwd).sort()).toEqual(["bin", "dist", "node_modules", "package.json"]);
  const isInstalled = (name) => existsSync(join(cwd, "node_modules", name));
  expect(["vite", "vitest", "typescript", "three", "playwright-core"].filter(isInstalled)).toEqual([]);
  expect(await runCommand(["downworld", "--version"], cwd, env)).toBe(`${manifest.version}\n`);
  expect(readdirSync(env.DATA_DIR)).toEqual([]);

  const server = await startInstalledServer(image.command, { cwd, env });
  await expectGameAt(server.origin);
  await runCommand(image.healthCheck, cwd, server.env);
  // Its own folder is read-only in a container.
  expect(readdirSync(cwd)).toHaveLength(4);

  await server.stop("SIGTERM");
  expect(await server.ended).toMatchObject({ code: 0, err: "" });
  await expect(runCommand(image.healthCheck, cwd, server.env)).rejects.toThrow("ECONNREFUSED");
});
