import { Piscina } from "piscina";
import { performer, type PerformerSettings } from "../store/performer.ts";

export default performer(Piscina.workerData as PerformerSettings);
