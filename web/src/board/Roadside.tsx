import type { ComponentChildren, JSX } from "preact";
import { RoadTokenArt } from "../art/conditions";
import { SymbolArt } from "../art/symbols";
import { t } from "../messages";
import { Beneath } from "./Beneath";
import { type Point, type Road, translate, wrap } from "./road";
import type { BoardHazards, BoardProps, BoardToken, Spot } from "./types";

export const SECTOR_TINTS: Partial<Record<BoardToken["kind"], string>> = {
  "free-boost": "#ff7a2b",
  "slipstream+1": "#2fd6a0",
  weather: "#3da5ff",
};
const VERGE = 14;

type RoadsideProps = { road: Road } & Pick<
  BoardProps,
  "track" | "tokens" | "weather" | "pressCorners" | "crowdCorner"
>;

/** What one race puts on the board: road tokens with their sectors, the press and the crowd. */
export function Roadside({
  road,
  track,
  tokens = [],
  weather,
  pressCorners = [],
  crowdCorner,
}: RoadsideProps): JSX.Element {
  const beside = (corner: number, of: "token" | "press"): Point => {
    const [x, y] = road.geometry.corners[corner]?.[of] ?? [0, 0];
    return { x, y };
  };
  const sector = (corner: number): string => {
    const line = (index: number): number => track.corners[index % track.corners.length]?.at ?? 0;
    const from = line(corner);
    const to = from + (wrap(line(corner + 1) - from, road.spaces) || road.spaces);
    return road
      .inTheOpen(from, to)
      .map(([start, end]) => road.stretch(start, end, VERGE) + road.stretch(start, end, 0))
      .join("");
  };
  const onlookers = (corner: number, who: "press" | "crowd"): JSX.Element => (
    <Piece
      key={corner}
      place={beside(corner, "press")}
      size={25}
      tip={who === "press" ? t("board-press") : t("board-crowd")}
    >
      <circle r="32" fill="#fff" />
      <g transform="scale(.8)">
        <SymbolArt symbol={who} />
      </g>
    </Piece>
  );
  return (
    <g>
      {tokens.map((token) => (
        <g key={token.corner}>
          {token.sector && (
            <path class="board-sector" d={sector(token.corner)} style={{ color: SECTOR_TINTS[token.kind] }} />
          )}
          <Piece place={beside(token.corner, "token")} size={27} tip={token.text}>
            <RoadTokenArt token={token.kind} weather={weather} />
          </Piece>
        </g>
      ))}
      {pressCorners.map((corner) => onlookers(corner, "press"))}
      {crowdCorner !== undefined && onlookers(crowdCorner, "crowd")}
    </g>
  );
}

type HazardsProps = { road: Road; cars: Spot[] } & BoardHazards;

/** A hazard lies on the race line. Under a car it shows at the tail, clear of the number. */
export function Hazards({ road, cars, spaces, art, text }: HazardsProps): JSX.Element {
  const place = (at: number): Point => {
    const covered = cars.some((car) => car.lane === 0 && wrap(car.at - at, road.spaces) === 0);
    return road.pose(at + (covered ? 0.1 : 0.5), road.across({ at, lane: 0 }));
  };
  return (
    <g>
      {[...new Set(spaces)].map((at) => (
        <Beneath key={at} roof={road.roofOver(at + 0.5)}>
          <Piece place={place(at)} size={19} tip={text}>
            {art}
          </Piece>
        </Beneath>
      ))}
    </g>
  );
}

interface PieceProps {
  place: Point;
  size: number;
  tip: string;
  children: ComponentChildren;
}

function Piece({ place, size, tip, children }: PieceProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: an SVG group is not interactive.
    <g role="img" aria-label={tip} data-tip={tip} transform={`${translate(place)} scale(${size / 64})`}>
      <g class="upright">{children}</g>
    </g>
  );
}
