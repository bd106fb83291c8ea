import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RoadTokenArt, WeatherArt } from "../art/conditions";
import { SymbolArt } from "../art/symbols";
import { CARD_SYMBOLS, symbolsOf } from "../cards/symbols";
import type { RoadToken } from "../generated/RoadToken";
import type { Weather } from "../generated/Weather";
import { Dialog } from "../ui/Dialog";
import { Segments } from "../ui/fields";
import { capitalise } from "../ui/words";
import { BASICS, KART, KEYS, MODULES, type Topic, TURN } from "./chapters";
import { ROAD_TOKENS, tokenText, WEATHERS, weatherText } from "./conditions";
import { Entry } from "./Entry";

function topics(chapter: Topic[]): JSX.Element[] {
  return chapter.map(([symbol, title, text]) => (
    <Entry key={title} art={<SymbolArt symbol={symbol} />} title={title}>
      {text}
    </Entry>
  ));
}

function symbols(): JSX.Element[] {
  const withEverySymbol = Object.fromEntries(CARD_SYMBOLS.map((symbol) => [symbol, 1]));
  return topics(symbolsOf(withEverySymbol).map(({ symbol, name, meaning }) => [symbol, name, meaning]));
}

function conditions(): JSX.Element[] {
  return [
    ...(Object.keys(WEATHERS) as Weather[]).map((weather) => (
      <Entry key={weather} art={<WeatherArt weather={weather} />} title={capitalise(weather)}>
        {weatherText(weather)}
      </Entry>
    )),
    ...(Object.keys(ROAD_TOKENS) as RoadToken[]).map((token) => (
      <Entry key={token} art={<RoadTokenArt token={token} />} title={ROAD_TOKENS[token].name}>
        {tokenText(token, null)}
      </Entry>
    )),
  ];
}

function keys(): JSX.Element[] {
  return KEYS.map(([key, effect]) => (
    <li key={key} class="guide-entry">
      <kbd>{key}</kbd>
      {effect}
    </li>
  ));
}

const CHAPTERS = {
  Basics: () => topics(BASICS),
  "A turn": () => topics(TURN),
  "Super Kart": () => topics(KART),
  Modules: () => topics(MODULES),
  Symbols: symbols,
  Weather: conditions,
  Keys: keys,
};

type Chapter = keyof typeof CHAPTERS;

export function RulesGuide({ onClose }: { onClose: () => void }): JSX.Element {
  const [chapter, setChapter] = useState<Chapter>("Basics");
  const choices = (Object.keys(CHAPTERS) as Chapter[]).map((name) => [name, name] as const);
  return (
    <Dialog title="How to race" wide onClose={onClose}>
      <Segments label="Chapter" value={chapter} choices={choices} onChange={setChapter} />
      <ul class="guide rules">{CHAPTERS[chapter]()}</ul>
    </Dialog>
  );
}
