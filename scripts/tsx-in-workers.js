// For `npm run dev`. On Node 20, tsx lets only the main thread import TypeScript.
import { isMainThread } from "node:worker_threads";
import { register } from "tsx/esm/api";

if (!isMainThread) register();
