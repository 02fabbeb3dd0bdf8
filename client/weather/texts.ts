import { inLanguage } from "../i18n/in-language.ts";
import { WEATHER_WORDS } from "./words.ts";

export const weatherTexts = () => inLanguage(WEATHER_WORDS);
