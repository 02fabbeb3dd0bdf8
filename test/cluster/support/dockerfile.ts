import { cpSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { CLEAN_ENV, runCommand } from "./installs.ts";

const linesOf = (file) =>
  readFileSync(file, "utf8")
    .replaceAll("\\\n", " ")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith("#"));

/** The names at the top of the checkout that .dockerignore lets through. */
export function buildContext() {
  const [first, ...rest] = linesOf(".dockerignore");
  if (first !== "*" || !rest.every((line) => /^![\w.-]+$/.test(line)))
    throw new Error("Only a .dockerignore made of `*`, then of `!name` lines, is understood.");
  return readdirSync(".").filter((name) => rest.includes(`!${name}`));
}

function copy(stage, words, stages) {
  const from = /^--from=(.+)/.exec(words[0])?.[1];
  const [sources, target] = [words.slice(from ? 1 : 0, -1), words.at(-1)];
  const into = join(stage.root, posix.resolve(stage.workdir, target));
  const options = { recursive: true, verbatimSymlinks: true };
  for (const source of sources) {
    if (from) {
      const path = join(stages.find(({ name }) => name === from).root, source);
      const isIntoFolder = target.endsWith("/") && statSync(path).isFile();
      cpSync(path, isIntoFolder ? join(into, basename(source)) : into, options);
    } else if (source === ".") {
      for (const name of buildContext()) cpSync(name, join(into, name), options);
    } else if (buildContext().includes(source) && statSync(source).isFile() && target.endsWith("/")) {
      cpSync(source, join(into, source));
    } else throw new Error(`COPY ${source} is not a file of the build's context, copied into a folder.`);
  }
}

/**
 * Follows the Dockerfile with no engine: each stage is a folder, and this machine stands in for its base image.
 * It throws at any instruction that it does not know. Returns the last stage.
 */
export async function emulateDockerBuild(folder) {
  const stages = [];
  for (const line of linesOf("Dockerfile")) {
    const [instruction, ...words] = line.split(/\s+/);
    const rest = line.slice(instruction.length).trim();
    const stage = stages.at(-1);
    const steps = {
      FROM() {
        const root = join(folder, `stage-${stages.length}`);
        stages.push({ image: words[0], name: words[2], root, env: { PATH: CLEAN_ENV.PATH } });
      },
      WORKDIR() {
        Object.assign(stage, { workdir: rest, cwd: join(stage.root, rest) });
        mkdirSync(stage.cwd, { recursive: true });
      },
      ENV() {
        for (const [name, value] of words.map((word) => word.split("=")))
          stage.env[name] = value
            .replace(/^\//, () => `${stage.root}/`)
            .replace(/\$(\w+)/g, (_, other) => stage.env[other]);
      },
      COPY: () => copy(stage, words, stages),
      RUN: () => runCommand(["sh", "-c", rest], stage.cwd, { ...CLEAN_ENV, ...stage.env }),
      USER: () => (stage.user = rest),
      EXPOSE: () => (stage.port = rest),
      HEALTHCHECK: () => (stage.healthCheck = JSON.parse(rest.slice(rest.indexOf("[")))),
      CMD: () => (stage.command = JSON.parse(rest)),
    };
    if (!steps[instruction]) throw new Error(`The instruction ${instruction} is not understood.`);
    await steps[instruction]();
  }
  return stages.at(-1);
}
