import { Piscina } from "piscina";
import { loadDriver } from "../store/engine.ts";
import { createTaskRunner, type TaskRunnerSettings } from "../store/task-runner.ts";

const settings = Piscina.workerData as TaskRunnerSettings;
// Not in a task, during which the thread may be ended. The first task reports a failure.
// Node 20 also raises it as an unhandled rejection, which would end the thread before that.
await loadDriver(settings).catch(() => process.once("unhandledRejection", () => undefined));

export default createTaskRunner(settings);
