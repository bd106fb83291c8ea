import type { CSSProperties, JSX } from "preact";
import { SymbolIcon } from "../art/symbols";
import type { Mark } from "../board";
import type { RaceInfo } from "../generated/RaceInfo";
import { tokenInfo, tokenText } from "../guide/weather";
import { rich, t } from "../messages";
import { driverOf } from "../race/drivers";
import { Roundel } from "../ui/Roundel";
import { tip, tipsWithin } from "../ui/tooltip";
import { type Line, linesAhead, type Stretch, sight } from "./ahead";
import { type Sight, sightsOn, type Viewpoint } from "./sights";

/** How many lines are spelt out beside the road. */
const NOTES = 2;

const lineName = ({ corner, clear }: Line): string =>
  corner ? t("ahead-corner", { limit: corner.limit, spaces: clear }) : t("ahead-finish", { spaces: clear });

/** The strip is two cars wide, so further lanes stand a little behind. */
const abreast = (lane = 0): CSSProperties => ({ "--side": lane % 2, "--back": Math.floor(lane / 2) });

function Sign({ line: { corner } }: { line: Line }): JSX.Element {
  if (!corner) return <SymbolIcon symbol="flag" />;
  return <b class={corner.changed ? "limit-sign changed" : "limit-sign"}>{corner.limit}</b>;
}

function Note({ line, race }: { line: Line; race: RaceInfo }): JSX.Element {
  const token = line.corner?.token;
  const effect = token && !tokenInfo(token).sector && tokenText(token, race.game.weather);
  return (
    <button
      type="button"
      class="ahead-note"
      aria-label={lineName(line)}
      {...tip(lineName(line), effect || undefined)}
    >
      <Sign line={line} />
      {token && tokenInfo(token).heat > 0 && <SymbolIcon symbol="heat" />}
      <span class="ahead-distance">
        {rich("ahead-to-go", { spaces: line.clear, small: (words) => <small>{words}</small> })}
      </span>
    </button>
  );
}

/** The next corners in figures, and the road to them drawn straight, with where the choice in hand would end. */
export function RoadAhead({ marks = [], ...viewpoint }: Viewpoint & { marks?: Mark[] }): JSX.Element | null {
  const { race, view, seat } = viewpoint;
  const car = view.cars[seat];
  if (!car) return null;
  const lines = linesAhead(race, car);
  const landings = [...new Set(marks.map(({ at }) => at))];
  const [from, to] = sight(car, lines[0], landings);
  const sights = sightsOn([from, to], viewpoint);
  const { colour, number } = driverOf(race, seat);

  const over = ([first, last]: Stretch): CSSProperties => ({
    "--first": first - from,
    "--spaces": last - first + 1,
  });
  const told = ({ name, spaces: [first] }: Sight): string =>
    t("ahead-sight", { name, spaces: Math.abs(first - car.at), behind: first < car.at });
  const inOrder = sights.toSorted((a, b) => a.spaces[0] - b.spaces[0]);
  return (
    <section class="ahead" aria-label={t("ahead")}>
      {lines.slice(0, NOTES).map((line) => (
        <Note key={line.at} line={line} race={race} />
      ))}
      <div
        class="ahead-road"
        role="img"
        aria-label={t("ahead-sights", { sights: inOrder.map(told), count: sights.length })}
        style={{ "--sight": to - from + 1 }}
        {...tipsWithin}
      >
        {sights.map((one, index) => (
          <span
            key={index}
            class={`ahead-${one.kind}`}
            style={{ ...over(one.spaces), ...abreast(one.lane), color: one.tint }}
            data-tip={told(one)}
          >
            {one.picture}
          </span>
        ))}
        {landings.map((at) => {
          const mark = marks.find((one) => one.at === at);
          return (
            <span
              key={at}
              class={`ahead-mark board-${mark?.tone}`}
              style={over([at, at])}
              data-tip={mark?.label}
            />
          );
        })}
        {lines
          .filter(({ at }) => at <= to)
          .map((line) => (
            <span key={line.at} class="ahead-line" style={over([line.at, line.at])} data-tip={lineName(line)}>
              <Sign line={line} />
            </span>
          ))}
        <span class="ahead-own" style={over([car.at, car.at])}>
          <Roundel colour={colour} number={number} />
        </span>
      </div>
    </section>
  );
}
