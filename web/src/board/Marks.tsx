import type { JSX } from "preact";
import { once } from "../ui/presses";
import { degrees, type Road, translate, wrap } from "./road";
import type { BoardCar, Landing, Mark, Target } from "./types";

interface MarksProps {
  road: Road;
  marks: Mark[];
}

interface LabelsProps extends MarksProps {
  cars: BoardCar[];
}

/** The tinted spaces, which lie under the cars. */
export function MarkedSpaces({ road, marks }: MarksProps): JSX.Element {
  return (
    <g>
      {marks.map(({ at, tone }) => (
        <path key={at} class={`board-mark board-${tone}`} d={road.stretch(at, at + 1)} />
      ))}
    </g>
  );
}

/** The middle of the lanes that the cars leave free on a space; beside the road if it is full. */
function clearOf(cars: BoardCar[], road: Road, at: number): string {
  const { lanes } = road.geometry;
  const taken = cars.filter((car) => wrap(car.at - at, road.spaces) === 0).map(({ lane }) => lane + 1);
  const first = Math.max(0, ...taken);
  return translate(road.spot({ at, lane: first < lanes ? (first + lanes - 1) / 2 : lanes }));
}

/** They repeat what the cards can do, so the keyboard passes them by. */
export function Landings({
  road,
  cars,
  marks,
  landings,
}: LabelsProps & { landings: Landing[] }): JSX.Element {
  return (
    <g>
      {landings.map(({ at, tone, label, onPick }) => (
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
          {!marks.some((mark) => mark.at === at) && <circle r="4.5" transform={clearOf(cars, road, at)} />}
        </g>
      ))}
    </g>
  );
}

/** Sights on the cars that can be tapped. One on a space that can be tapped too would take taps that are meant for that. */
export function Targets({ road, cars, marks, targets }: LabelsProps & { targets: Target[] }): JSX.Element {
  return (
    <g>
      {cars.map((car) => {
        const isOnButton = marks.some(({ at, onPick }) => onPick && wrap(at - car.at, road.spaces) === 0);
        const target = !isOnButton && targets.find((one) => one.car === car.number);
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

const SIGHT = "M-19-3V-9H-12M12-9H19V-3M19 3V9H12M-12 9H-19V3";

/** The marks' words, and the buttons among them, which lie over the cars. */
export function MarkLabels({ road, marks, cars }: LabelsProps): JSX.Element {
  return (
    <g>
      {marks.map((mark) => (
        <g key={mark.at}>
          <Label place={clearOf(cars, road, mark.at)} mark={mark} />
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
