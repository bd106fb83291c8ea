import type { JSX } from "preact";
import type { Outline } from "../generated/Outline";

/** A small picture of a track, in a 16:10 frame as wide as its parent. It is decoration: name the track beside it. */
export function TrackThumb({ outline }: { outline: Outline }): JSX.Element {
  const { bounds, road, bridges = [], roadWidth, ground, start, corners } = outline;
  const unit = Math.max(bounds.width / 160, bounds.height / 100);
  const width = Math.max(roadWidth, 6 * unit);
  return (
    <svg
      aria-hidden="true"
      viewBox={`${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`}
      style={{ display: "block", width: "100%", aspectRatio: "16 / 10", background: ground }}
    >
      <g fill="none" stroke-linejoin="round">
        {[road, ...bridges].map((level) => (
          <g key={level}>
            <path d={level} stroke="#fff" stroke-width={width + 2.4 * unit} />
            <path d={level} stroke="#394152" stroke-width={width} stroke-linecap="round" />
          </g>
        ))}
        <path d={corners} stroke="#ffcf33" stroke-width={1.6 * unit} />
        <path d={start} stroke="#fff" stroke-width={2.4 * unit} stroke-dasharray={roadWidth / 7} />
      </g>
    </svg>
  );
}
