import type { JSX } from "preact";
import type { BoardProps } from "./types";

export function Board({ geometry, track }: BoardProps): JSX.Element {
  const { x, y, width, height } = geometry.bounds;
  return (
    <svg
      role="img"
      aria-label={track.name}
      viewBox={`${x} ${y} ${width} ${height}`}
      style={{ width: "100%", height: "100%", background: geometry.ground }}
      dangerouslySetInnerHTML={{ __html: geometry.art }}
    />
  );
}
