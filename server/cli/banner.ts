import { renderUnicodeCompact } from "uqr";
import { isEveryInterface, originOf, phoneOrigin } from "../addresses.ts";
import type { Config } from "../config.ts";

/** What the terminal shows once the server is up. */
export function banner(config: Config, inColour: boolean): string {
  const { host, port } = config;
  const here = originOf(host === undefined || isEveryInterface(host) ? "localhost" : host, port);
  const phones = phoneOrigin(config);
  const lines = ["", "downWorld is running. Ctrl+C stops it.", "", `  On this computer:  ${here}`];
  if (!phones) {
    const cause = host === undefined ? "this computer is on no network" : `HOST is ${host}`;
    return [...lines, `  Phones cannot reach it, because ${cause}.`, ""].join("\n");
  }
  // Painted white on black where possible, so that it scans whatever the terminal's theme.
  const paint = (row: string) => (inColour ? `\x1b[97;40m${row}\x1b[0m` : row);
  const code = renderUnicodeCompact(phones, { border: 2 }).split("\n");
  return [...lines, `  On phones:         ${phones}`, "", ...code.map((row) => `  ${paint(row)}`), ""].join(
    "\n",
  );
}
