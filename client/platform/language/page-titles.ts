import type { PageName } from "../../../shared/protocol/pages.ts";
import { texts } from "./index.ts";

export const pageTitle = (page: PageName): string => texts.value.pageTitles[page];
