import { accent } from "./pseudo";

interface Language {
  /** The tag for Intl and for the page. */
  locale: string;
  load(): Promise<{ files: Record<string, string> }>;
  /** Applied to the language's own words, never to values. */
  transform(text: string): string;
}

const ENGLISH: Language = { locale: "en-GB", load: () => import("./english"), transform: (text) => text };
const LANGUAGES = new Map([
  ["en", ENGLISH],
  ["en-XA", { ...ENGLISH, transform: accent }],
]);
const KEY = "heatkart.locale";

/** `?locale=` chooses for the tab. */
function chosen(): string | null {
  try {
    const asked = new URLSearchParams(location.search).get("locale");
    if (asked) sessionStorage.setItem(KEY, asked);
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** It lasts as long as the page, so a module may keep what it has put into words. */
export const language = LANGUAGES.get(chosen() ?? "en") ?? ENGLISH;
