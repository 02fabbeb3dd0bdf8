import { renderUnicodeCompact } from "uqr";
import manifest from "../../package.json";
import type { Config } from "../config/config.ts";
import { howToSetHint } from "../config/settings.ts";
import {
  httpOrigin,
  isBehindProxy,
  isEveryInterface,
  isHiddenInWsl,
  lanAddresses,
  phoneOrigin,
} from "../http/server-addresses.ts";
import { log } from "../log.ts";

const ownOrigin = ({ host, port }: Config) =>
  httpOrigin(host === undefined || isEveryInterface(host) ? "localhost" : host, port);

/** More, such as a bridge for each Docker network, would push the QR code off the screen. */
const MAX_OTHER_ORIGINS = 4;

const WSL_ADVICE = [
  "Phones cannot reach it, because WSL has a network of its own. Start the game from Windows instead,",
  "or put networkingMode=mirrored under [wsl2] in Windows's .wslconfig, and run wsl --shutdown.",
];

/** The addresses that phones might have to use, if the choice of one was a guess. */
function otherLanOrigins({ host, port, publicUrl }: Config) {
  if (publicUrl !== undefined || (host !== undefined && !isEveryInterface(host))) return [];
  return lanAddresses()
    .slice(1)
    .map(({ name, address }) => ({ name, origin: httpOrigin(address, port) }));
}

/** Says that the server is up, and where. Only a terminal gets the banner: anywhere else it would break a JSON log. */
export function announceStart(config: Config): void {
  const terminal = [process.stdout, process.stderr].find(({ isTTY }) => isTTY);
  terminal?.write(`${startBanner(config, terminal.hasColors())}\n`);
  if (terminal === process.stdout) return;
  // Whatever LOG_LEVEL says: with PORT=0, nothing else tells the address.
  const { metricsPort } = config;
  const start = {
    url: ownOrigin(config),
    phones: phoneOrigin(config),
    metricsPort,
    version: manifest.version,
  };
  log.child({}, { level: "info" }).info(start, "downWorld is running");
}

/** What the terminal shows once the server is up. */
export function startBanner(config: Config, inColour: boolean): string {
  const { host, port } = config;
  const phones = phoneOrigin(config);
  if (isBehindProxy(config))
    return `downWorld is running on port ${port}, behind a proxy${phones ? ` at ${phones}` : ""}.`;
  const lines = [
    "",
    "downWorld is running. Ctrl+C stops it.",
    "",
    `  On this computer:  ${ownOrigin(config)}`,
  ];
  if (!phones && isHiddenInWsl()) return [...lines, ...WSL_ADVICE.map((line) => `  ${line}`), ""].join("\n");
  if (!phones) {
    const cause = host === undefined ? "this computer is on no network" : `HOST is ${host}`;
    return [...lines, `  Phones cannot reach it, because ${cause}.`, ""].join("\n");
  }
  // Painted white on black where possible, so that it scans whatever the terminal's theme.
  const paint = (row: string) => (inColour ? `\x1b[97;40m${row}\x1b[0m` : row);
  const code = renderUnicodeCompact(phones, { border: 2 }).split("\n");
  lines.push(`  On phones:         ${phones}`, "", ...code.map((row) => `  ${paint(row)}`), "");
  const others = otherLanOrigins(config);
  if (others.length > 0)
    lines.push(
      "  If phones cannot open it, they may be on another of this computer's networks:",
      ...others.slice(0, MAX_OTHER_ORIGINS).map(({ name, origin }) => `    ${origin}  (${name})`),
      `  To use one, ${howToSetHint("PUBLIC_URL", "ADDRESS")}.`,
      "",
    );
  return lines.join("\n");
}
