import { fork } from "node:child_process";
import { once } from "node:events";

type Calls = Record<string, (...details: never[]) => unknown>;
interface Call {
  name: string;
  details: never[];
}

// Each child adds a listener for the exit.
process.setMaxListeners(0);

/** In the child: answers its parent's calls, one at a time. A fault ends it, and so the benchmark. */
export function serveParentCalls(calls: Calls): void {
  // tsx turns them on, unlike a real server, and the first logged error would then spend 70 ms reading one.
  process.setSourceMapsEnabled(false);
  process.on("message", ({ name, details }: Call) => {
    void Promise.resolve(calls[name]?.(...details)).then((answer) => process.send?.({ answer }));
  });
  process.on("disconnect", () => process.exit());
  process.send?.({});
}

/** Runs a module that calls `serveParentCalls`, in a process of its own. */
export async function startChild<Answers extends Calls>(module: URL, flags: string[] = []) {
  const child = fork(module, { execArgv: [...process.execArgv, "--expose-gc", ...flags] });
  let isStopping = false;
  child.on("exit", () => {
    if (!isStopping) throw new Error(`${module.pathname} stopped early.`);
  });
  // A frozen child would not notice that its parent has gone.
  const thaw = () => void child.kill("SIGCONT");
  process.on("exit", thaw);
  await once(child, "message");
  return {
    async call<Name extends keyof Answers & string>(name: Name, ...details: Parameters<Answers[Name]>) {
      child.send({ name, details });
      const [{ answer }] = (await once(child, "message")) as [{ answer: Awaited<ReturnType<Answers[Name]>> }];
      return answer;
    },
    freeze: () => void child.kill("SIGSTOP"),
    thaw,
    async stop(): Promise<void> {
      isStopping = true;
      process.off("exit", thaw);
      thaw();
      child.disconnect();
      await once(child, "exit");
    },
  };
}
