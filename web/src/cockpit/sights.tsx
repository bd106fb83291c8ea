import type { JSX } from "preact";
import { RoadTokenArt } from "../art/conditions";
import { Icon } from "../art/Icon";
import { ItemBoxIcon, ItemIcon } from "../art/items";
import { SymbolIcon } from "../art/symbols";
import { SECTOR_TINTS } from "../board";
import { endsOf, everyLane, lanesOf } from "../board/stretch";
import type { PublicView } from "../generated/PublicView";
import type { RaceInfo } from "../generated/RaceInfo";
import type { TrackSpec } from "../generated/TrackSpec";
import { TOKEN_NAMES, tokenInfo } from "../guide/weather";
import { t } from "../messages";
import { driverOf, otherDriver } from "../race/drivers";
import { hazardOf } from "../race/items";
import { Roundel } from "../ui/Roundel";
import { type Stretch, within } from "./ahead";

/** The car whose road it is. */
export interface Viewpoint {
  race: RaceInfo;
  view: PublicView;
  seat: number;
}

/** Something on the road, or a surface of it. */
export interface Sight {
  kind: "flooded" | "gravel" | "tunnel" | "sector" | "shortcut" | "box" | "hazard" | "car";
  spaces: Stretch;
  name: string;
  picture?: JSX.Element;
  /** A car's lane. */
  lane?: number;
  /** A sector's colour on the board. */
  tint?: string;
}

/** A surface's name, with its lanes unless it has them all. */
function inLanes(surface: string, lanes: number[], width: number): string {
  if (lanes.length === width) return surface;
  if (!lanes.includes(0) && lanes.length === width - 1) return t("ahead-off-race-line", { surface });
  if (lanes.includes(0) && lanes.length === 1) return t("ahead-on-race-line", { surface });
  return t("ahead-in-lanes", { surface, lanes, count: lanes.length });
}

/** A slice of the strip for each lane, with the race line on top. */
function slices(lanes: number[], width: number): JSX.Element {
  return (
    <>
      {everyLane(width).map((lane) => (
        <i key={lane} class={lanes.includes(lane) ? "laid" : undefined} />
      ))}
    </>
  );
}

export function surfaceSights(track: TrackSpec, kind: "flooded" | "gravel"): Sight[] {
  return (track[kind] ?? []).map((stretch) => {
    const lanes = lanesOf(stretch, track.lanes);
    const name = inLanes(kind === "flooded" ? t("ahead-flooded") : t("ahead-gravel"), lanes, track.lanes);
    return { kind, spaces: endsOf(stretch), name, picture: slices(lanes, track.lanes) };
  });
}

function surfaces({ race: { game } }: Viewpoint): Sight[] {
  const { tunnels, corners } = game.track;
  const sectors = corners.flatMap(({ at }, index): Sight[] => {
    const token = game.road[index];
    if (!token || !tokenInfo(token).sector) return [];
    const end = corners[(index + 1) % corners.length]?.at ?? at;
    const picture = (
      <Icon>
        <RoadTokenArt token={token} weather={game.weather} />
      </Icon>
    );
    return [
      { kind: "sector", spaces: [at, end - 1], name: TOKEN_NAMES[token], picture, tint: SECTOR_TINTS[token] },
    ];
  });
  return [
    ...surfaceSights(game.track, "gravel"),
    ...surfaceSights(game.track, "flooded"),
    ...tunnels.map((spaces): Sight => ({ kind: "tunnel", spaces, name: t("ahead-tunnel") })),
    ...sectors,
  ];
}

function pieces({ race, view }: Viewpoint): Sight[] {
  const { options, track } = race.game;
  const { item, hazard } = hazardOf(race);
  const shortcuts = options.shortcuts || options.items ? track.shortcuts : [];
  return [
    ...shortcuts.map(
      ({ entry }): Sight => ({
        kind: "shortcut",
        spaces: [entry[0] ?? 0, entry.at(-1) ?? 0],
        name: t("ahead-shortcut"),
        picture: <SymbolIcon symbol="shortcut" />,
      }),
    ),
    ...race.facts.item_boxes.map(
      (at): Sight => ({ kind: "box", spaces: [at, at], name: t("ahead-box"), picture: <ItemBoxIcon /> }),
    ),
    ...[...new Set(view.bananas)].map(
      (at): Sight => ({
        kind: "hazard",
        spaces: [at, at],
        name: t("ahead-hazard", { hazard }),
        picture: item && <ItemIcon item={item} />,
      }),
    ),
  ];
}

function rivals({ race, view, seat: own }: Viewpoint): Sight[] {
  return view.cars.flatMap(({ at, lane, on_track }, seat): Sight[] => {
    if (!on_track || seat === own) return [];
    const { colour, number } = driverOf(race, seat);
    const name = t("ahead-car", { ...otherDriver(race, seat), number });
    const picture = <Roundel colour={colour} number={number} />;
    return [{ kind: "car", spaces: [at, at], name, picture, lane }];
  });
}

/** All that lies on some spaces of the road, from the ground up. */
export function sightsOn(window: Stretch, viewpoint: Viewpoint): Sight[] {
  const lap = viewpoint.race.game.track.length;
  return [...surfaces(viewpoint), ...pieces(viewpoint), ...rivals(viewpoint)].flatMap((sight) =>
    within(sight.spaces, window, lap).map((spaces) => ({ ...sight, spaces })),
  );
}
