import type { JSX } from "preact";
import { once } from "../ui/presses";
import { Beneath } from "./Beneath";
import { markPlace, tagPlace } from "./places";
import { degrees, type Point, type Road, translate, wrap } from "./road";
import type { BoardCar, Landing, Mark, Target } from "./types";

interface MarksProps {
  road: Road;
  marks: Mark[];
}

interface LabelsProps extends MarksProps {
  cars: BoardCar[];
  landings: Landing[];
}

type TargetsProps = LabelsProps & { targets: Target[] };

const placeOf = ({ road, cars, marks, landings }: LabelsProps, at: number): Point =>
  markPlace(road, cars, [...marks, ...landings], at);

/** What is under a bridge comes first, so that what is on it is drawn over it and takes the taps. */
function fromBelow<Thing extends { at: number }>(road: Road, things: Thing[]): Thing[] {
  const height = ({ at }: Thing): number => (road.roofOver(at + 0.5) ? 0 : 1);
  return things.toSorted((a, b) => height(a) - height(b));
}

/** The tinted spaces, which lie under the cars. */
export function MarkedSpaces({ road, marks }: MarksProps): JSX.Element {
  return (
    <g>
      {fromBelow(road, marks).map(({ at, tone }) => (
        <Beneath key={at} roof={road.roofOver(at + 0.5)}>
          <path class={`board-mark board-${tone}`} d={road.stretch(at, at + 1)} />
        </Beneath>
      ))}
    </g>
  );
}

/** They repeat what the cards can do, so the keyboard passes them by. */
export function Landings(props: LabelsProps): JSX.Element {
  const { road, marks, landings } = props;
  return (
    <g>
      {fromBelow(road, landings).map(({ at, tone, label, onPick }) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
        <g
          key={at}
          class={`board-landing board-${tone}`}
          role="button"
          tabindex={-1}
          aria-label={label}
          onClick={onPick}
        >
          <path d={road.stretch(at, at + 1)} />
          {!marks.some((mark) => mark.at === at) && (
            <circle
              class={road.roofOver(at + 0.5) ? "board-under" : undefined}
              r="4.5"
              transform={translate(placeOf(props, at))}
            />
          )}
        </g>
      ))}
    </g>
  );
}

/** A target on a space that can be tapped too would take taps that are meant for that. */
function targetOf({ road, marks, targets }: TargetsProps, car: BoardCar): Target | undefined {
  const isOnButton = marks.some(({ at, onPick }) => onPick && wrap(at - car.at, road.spaces) === 0);
  return isOnButton ? undefined : targets.find((target) => target.car === car.number);
}

/** Sights on the cars that can be tapped. */
export function Targets(props: TargetsProps): JSX.Element {
  const { road, cars } = props;
  return (
    <g>
      {fromBelow(road, cars).map((car) => {
        const target = targetOf(props, car);
        const pose = road.spot(car);
        return (
          target && (
            <g key={car.number} class={`board-${target.tone}`} transform={translate(pose)}>
              <g transform={`rotate(${degrees(pose.heading)})`}>
                <path class="board-sight" d={SIGHT} />
                <g transform={`translate(-15) rotate(${-degrees(pose.heading)}) scale(.22)`}>
                  <g class="upright">{target.art}</g>
                </g>
                <Button d="M-20-9H20V9H-20Z" label={target.label} pick={target.onPick} />
              </g>
            </g>
          )
        );
      })}
    </g>
  );
}

/** At a crossing two spaces share their ground, so a tap on a dot, a label or a tag goes to its own. */
export function Handles(props: TargetsProps): JSX.Element {
  const { road, cars, marks, landings } = props;
  const spaces = [...landings, ...marks].filter(({ at }) => road.isAtCrossing(at + 0.5));
  const handles = [
    ...spaces.map(({ at, onPick }) => ({ place: placeOf(props, at), pick: onPick })),
    ...cars.map((car) => ({ place: tagPlace(road, cars, car), pick: targetOf(props, car)?.onPick })),
  ];
  return (
    <g>
      {handles.map(
        ({ place, pick }, index) =>
          place &&
          pick && (
            // biome-ignore lint/a11y/noStaticElementInteractions: it only repeats a button that the keyboard reaches.
            <circle
              key={index}
              class="board-handle board-landing"
              r="9"
              transform={translate(place)}
              onClick={once(pick)}
            />
          ),
      )}
    </g>
  );
}

const SIGHT = "M-19-3V-9H-12M12-9H19V-3M19 3V9H12M-12 9H-19V3";

/** The marks' words, and the buttons among them, which lie over the cars. */
export function MarkLabels(props: LabelsProps): JSX.Element {
  const { road, marks } = props;
  return (
    <g>
      {fromBelow(road, marks).map((mark) => (
        <g key={mark.at}>
          <Label place={translate(placeOf(props, mark.at))} mark={mark} />
          {mark.onPick && (
            <Button
              d={road.stretch(mark.at, mark.at + 1)}
              label={mark.name ?? mark.label}
              pick={mark.onPick}
            />
          )}
        </g>
      ))}
    </g>
  );
}

function Label({ place, mark }: { place: string; mark: Mark }): JSX.Element {
  const { art = [] } = mark;
  const lines = [...(art.length > 0 ? [""] : []), ...mark.label.split(" · ")];
  const gap = Math.min(15, 26 / (art.length - 1));
  return (
    <g transform={place}>
      <g class="upright">
        {art.map((picture, index) => (
          <g key={index} transform={`translate(${gap * (index - (art.length - 1) / 2)} -8) scale(.27)`}>
            {picture}
          </g>
        ))}
      </g>
      <g class="upright board-words">
        {lines.map((line, index) => (
          <text
            key={line}
            y={4 + 11.5 * (index - (lines.length - 1) / 2)}
            font-size={Math.max(7, Math.min(index === 0 ? 13 : 10.5, 66 / line.length))}
          >
            {line}
          </text>
        ))}
      </g>
    </g>
  );
}

function Button({ d, label, pick }: { d: string; label: string; pick: () => void }): JSX.Element {
  const press = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    once(pick)(event);
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
    <path
      class="board-target"
      d={d}
      role="button"
      tabindex={0}
      aria-label={label}
      onClick={once(pick)}
      onKeyDown={press}
    />
  );
}
