#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { main } from "../dist/server/cli.js";

await main(process.argv.slice(2), fileURLToPath(new URL("../dist/client", import.meta.url)));
