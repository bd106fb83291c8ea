import type { JSX } from "preact";
import { t } from "../messages";
import { OUTLINE } from "./colours";
import { BOLT, Inked } from "./Icon";
import { SymbolArt, type SymbolName } from "./symbols";

function Cloud({ fill, y = 0 }: { fill: string; y?: number }): JSX.Element {
  return (
    <path
      transform={`translate(0 ${y})`}
      d="M-16 8A11 11 0 0 1-16-14 16 16 0 0 1 14-15 11.5 11.5 0 0 1 16 8Z"
      fill={fill}
    />
  );
}

const WEATHERS = {
  sun: () => (
    <>
      <path
        d="M0-28V28M-28 0H28M-20-20 20 20M20-20-20 20"
        stroke="#ffa51f"
        stroke-width="5"
        stroke-dasharray="6 44.5"
      />
      <circle r="16" fill="#ffd23f" />
    </>
  ),
  cloud: () => (
    <>
      <circle cx="14" cy="-11" r="12" fill="#ffd23f" />
      <Cloud fill="#f1f5ff" y={11} />
    </>
  ),
  rain: () => (
    <>
      <Cloud fill="#b4c3de" />
      <path d="M-12 16-16 26M2 16-2 26M16 16 12 26" stroke="#3da5ff" stroke-width="5" />
    </>
  ),
  storm: () => (
    <>
      <Cloud fill="#76809e" />
      <path d={BOLT} transform="translate(0 12) scale(.62)" fill="#ffe04a" stroke-width="4" />
    </>
  ),
  snow: () => (
    <>
      <Cloud fill="#f1f5ff" />
      <path d="M-16 18h.1M0 18h.1M16 18h.1M-8 27h.1M8 27h.1" stroke="#6cc6f5" stroke-width="7" />
    </>
  ),
  fog: () => (
    <>
      <Cloud fill="#d5dae6" />
      <path d="M-24 16H12M20 16H24M-12 25H22M-22 25H-20" stroke="#96a0b8" stroke-width="5" />
    </>
  ),
} satisfies Record<string, () => JSX.Element>;

type WeatherName = keyof typeof WEATHERS;

export function WeatherArt({ weather }: { weather: WeatherName }): JSX.Element {
  return <Inked>{WEATHERS[weather]()}</Inked>;
}

const TOKENS = {
  "limit+1": { symbol: "limit", text: "+1", fill: "#c9f7dc" },
  "limit-1": { symbol: "limit", text: "−1", fill: "#ffd9d4" },
  overheat: { symbol: "heat", text: "+1", fill: "#ffd9d4" },
  "free-boost": { symbol: "boost", text: t("road-free-boost.token"), fill: "#c9f7dc" },
  "slipstream+1": { symbol: "slipstream", text: "+1", fill: "#c9f7dc" },
} satisfies Record<string, { symbol: SymbolName; text: string; fill: string }>;

interface RoadTokenProps {
  token: keyof typeof TOKENS | "weather";
  weather?: WeatherName | null;
}

export function RoadTokenArt({ token, weather }: RoadTokenProps): JSX.Element {
  const face = token === "weather" ? null : TOKENS[token];
  return (
    <Inked>
      <rect x="-29" y="-29" width="58" height="58" rx="14" fill={face?.fill ?? "#d6ebff"} />
      {face ? (
        <>
          <g transform="translate(0 -10) scale(.54)">
            <SymbolArt symbol={face.symbol} />
          </g>
          <text y="23" text-anchor="middle" font-size="20" font-weight="800" fill={OUTLINE} stroke="none">
            {face.text}
          </text>
        </>
      ) : (
        <g transform="scale(.78)">
          <WeatherArt weather={weather ?? "cloud"} />
        </g>
      )}
    </Inked>
  );
}
