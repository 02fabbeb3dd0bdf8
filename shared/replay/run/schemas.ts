import * as z from "zod/mini";
import { recordOf } from "../file/schema.ts";

/** Each head is checked when it is read as a raid's. */
export const floorsSchema = recordOf(/^[abc]$/, z.looseObject({}));
