import { Piscina } from "piscina";
import { createTaskRunner, type TaskRunnerSettings } from "../store/task-runner.ts";

export default createTaskRunner(Piscina.workerData as TaskRunnerSettings);
