import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { catalog } from "../api/catalog";
import { RoadTokenArt, WeatherArt } from "../art/conditions";
import { SymbolArt } from "../art/symbols";
import { CARD_SYMBOLS, symbolsOf } from "../cards/symbols";
import { t } from "../messages";
import { Dialog } from "../ui/Dialog";
import { Segments } from "../ui/fields";
import { BASICS, KART, KEYS, LEGENDS, MODULES, type Topic, TURN } from "./chapters";
import { Entry } from "./Entry";
import { figures, type Rules } from "./rules";
import { TOKEN_NAMES, tokenText, weatherText } from "./weather";

const topics =
  (chapter: Topic[]) =>
  (rules: Rules): JSX.Element[] =>
    chapter.map(([symbol, code]) => (
      <Entry key={code} art={<SymbolArt symbol={symbol} />} title={t(code)}>
        {t(`${code}.text`, figures(rules))}
      </Entry>
    ));

function symbols(): JSX.Element[] {
  const withEverySymbol = Object.fromEntries(CARD_SYMBOLS.map((symbol) => [symbol, 1]));
  return symbolsOf(withEverySymbol).map(({ symbol, name, meaning }) => (
    <Entry key={symbol} art={<SymbolArt symbol={symbol} />} title={name}>
      {meaning}
    </Entry>
  ));
}

function weather(): JSX.Element[] {
  return [
    ...catalog.weathers.map(({ id }) => (
      <Entry key={id} art={<WeatherArt weather={id} />} title={t(`weather-${id}`)}>
        {weatherText(id)}
      </Entry>
    )),
    ...catalog.road_tokens.map(({ id }) => (
      <Entry key={id} art={<RoadTokenArt token={id} />} title={TOKEN_NAMES[id]}>
        {tokenText(id, null)}
      </Entry>
    )),
  ];
}

function keys(): JSX.Element[] {
  return KEYS.map((key) => (
    <li key={key} class="guide-entry">
      <kbd>{t(`key-${key}`)}</kbd>
      {t(`key-${key}.text`)}
    </li>
  ));
}

const CHAPTERS = {
  "guide-basics": topics(BASICS),
  "guide-turn": topics(TURN),
  "guide-kart": topics(KART),
  "guide-modules": topics(MODULES),
  "guide-legends": topics(LEGENDS),
  "guide-symbols": symbols,
  "guide-weather": weather,
  "guide-keys": keys,
};

type Chapter = keyof typeof CHAPTERS;

export function RulesGuide({ rules, onClose }: { rules: Rules; onClose: () => void }): JSX.Element {
  const [chapter, setChapter] = useState<Chapter>("guide-basics");
  const choices = (Object.keys(CHAPTERS) as Chapter[]).map((code) => [code, t(code)] as const);
  return (
    <Dialog title={t("guide")} wide onClose={onClose}>
      <Segments label={t("guide-chapter")} value={chapter} choices={choices} onChange={setChapter} />
      <ul class="guide rules">{CHAPTERS[chapter](rules)}</ul>
    </Dialog>
  );
}
