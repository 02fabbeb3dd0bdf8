import { inLanguage } from "../../platform/language/in-language.ts";
import { WEATHER_WORDS } from "./words.ts";

export const weatherTexts = () => inLanguage(WEATHER_WORDS);
