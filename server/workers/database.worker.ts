import { Piscina } from "piscina";
import { loadDriver } from "../store/engine.ts";
import { createTaskRunner, type TaskRunnerSettings } from "../store/task-runner.ts";

const settings = Piscina.workerData as TaskRunnerSettings;
// Not in a task, during which the thread may be ended. The first task reports a failure.
await loadDriver(settings).catch(() => undefined);

export default createTaskRunner(settings);
