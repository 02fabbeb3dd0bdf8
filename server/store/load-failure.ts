import { StartError } from "../config/config.ts";

/** The systems that libsql publishes a binary for. */
const BUILT_FOR = ["darwin arm64", "darwin x64", "linux arm", "linux arm64", "linux x64", "win32 x64"];

function causeOf(code: string | undefined, platform: string, arch: string): string {
  if (!BUILT_FOR.includes(`${platform} ${arch}`))
    return platform === "win32"
      ? `it has no build for Windows on ${arch}. Install the x64 version of Node, which Windows 11 on ARM runs too, then install the game again`
      : `it has no build for ${platform} on ${arch}. Run the game on Linux, macOS or Windows, on x64 or arm64`;
  if (code !== "ERR_DLOPEN_FAILED")
    return "its binary for this system is not installed. Delete node_modules, then run: npm install --include=optional";
  return platform === "win32"
    ? "it needs Microsoft's Visual C++ runtime. Install https://aka.ms/vs/17/release/vc_redist.x64.exe, then start again"
    : "its binary is damaged, or too new for this system. Delete node_modules and run npm install; if that fails too, update the system, or use Docker";
}

/** For an error that loading libsql threw. */
export function sqliteLoadError(
  error: unknown,
  { platform, arch }: { platform: string; arch: string } = process,
): StartError {
  const { code } = error as NodeJS.ErrnoException;
  return new StartError(`The SQLite library, libsql, cannot be loaded: ${causeOf(code, platform, arch)}.`);
}
