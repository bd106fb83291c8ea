import type { JSX } from "preact";
import { once } from "../ui/presses";
import { type Road, translate } from "./road";
import type { Mark } from "./types";

interface MarksProps {
  road: Road;
  marks: Mark[];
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

/** Their words, and the buttons among them, which lie over the cars. */
export function MarkLabels({ road, marks }: MarksProps): JSX.Element {
  return (
    <g>
      {marks.map((mark) => (
        <g key={mark.at}>
          <Label road={road} mark={mark} />
          {mark.onPick && (
            <Target d={road.stretch(mark.at, mark.at + 1)} label={mark.label} pick={mark.onPick} />
          )}
        </g>
      ))}
    </g>
  );
}

function Label({ road, mark }: { road: Road; mark: Mark }): JSX.Element {
  const lines = mark.label.split(" · ");
  const { lanes } = road.geometry;
  // Cars fill a space from the race line, so the words keep to the far lanes.
  const place = road.spot({ at: mark.at, lane: Math.max((lanes - 1) / 2, lanes - 2) });
  return (
    <g transform={translate(place)}>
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

function Target({ d, label, pick }: { d: string; label: string; pick: () => void }): JSX.Element {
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
