import { StartError } from "../config/config.ts";
import { runProgram } from "./program.ts";

/** Runs `command`. An error that its user can fix ends the process with one plain message. */
export async function runAndReportStartErrors(command: () => Promise<void>): Promise<void> {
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
  runAndReportStartErrors(() =>
    runProgram(args, async (flags) => {
      // Loaded only now, so that the other commands start at once.
      const [{ serve }, { builtPages }] = await Promise.all([
        import("./serve.ts"),
        import("../http/pages.ts"),
      ]);
      await serve(builtPages(clientFolder), undefined, flags);
    }),
  );
