import { accessSync, constants, mkdirSync } from "node:fs";
import { join } from "node:path";
import { StartError } from "../config/config.ts";
import { errorCodeOf } from "./engine.ts";

/** Makes `DATA_DIR`, or a folder in it, or throws a `StartError`. */
export function ensureDataFolder(dataDir: string, inside = ""): string {
  const folder = join(dataDir, inside);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch (error) {
    throw new StartError(
      `DATA_DIR is ${JSON.stringify(dataDir)}, which is not a folder that this user can write to (${errorCodeOf(error)}).`,
    );
  }
}
