import manifest from "../../package.json";
import { StartError } from "../config/config.ts";
import { checkBestiary } from "../content/read.ts";
import { brawl } from "./brawl.ts";
import { check } from "./check.ts";
import { helpOn } from "./help.ts";
import { map } from "./map.ts";
import { serverOptions } from "./settings.ts";
import { simulate } from "./simulate.ts";

async function serveBuilt(args: string[], clientFolder: string): Promise<void> {
  const options = serverOptions(args);
  // Loaded only now, so that the other commands start at once.
  const [{ serve }, { builtPages }] = await Promise.all([import("./serve.ts"), import("../http/pages.ts")]);
  await serve(builtPages(clientFolder), undefined, options);
}

/** Runs `command`. A fault that its user can mend ends the process with one plain message. */
export async function reportingStartErrors(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    if (!(error instanceof StartError)) throw error;
    // An exit would cut short what a pipe has yet to take.
    await new Promise((resolve) => process.stderr.write(`${error.message}\n`, resolve));
    process.exit(1);
  }
}

export const main = (args: string[], clientFolder: string): Promise<void> =>
  reportingStartErrors(async () => {
    const [command, ...rest] = args;
    if (command === "help" || args.includes("--help") || args.includes("-h")) {
      console.log(helpOn(command === "help" ? rest[0] : command));
      return;
    }
    if (args.includes("--version") || args.includes("-v")) {
      console.log(manifest.version);
      return;
    }
    checkBestiary();
    if (command === "simulate") simulate(rest);
    else if (command === "check") check(rest);
    else if (command === "map") map(rest);
    else if (command === "brawl") await brawl(rest);
    else if (command === "verify") await (await import("./verify.ts")).verify(rest);
    else if (command === "backup" || command === "restore")
      await (await import("./backup.ts"))[command](rest);
    else if (command === "profile") await (await import("./profile.ts")).profile(rest);
    else await serveBuilt(command === "serve" ? rest : args, clientFolder);
  });
