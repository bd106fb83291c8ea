import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Camera } from "./camera";
import type { Actor, Director } from "./director";
import { outlineOf } from "./outline";
import { clamp, translate } from "./road";
import type { BoardCar, BoardProps } from "./types";

type OverviewProps = { camera: Camera; director: Director } & Pick<BoardProps, "geometry" | "track" | "cars">;

/** Pixels round the map in which it would still hide part of a car or a sign. */
const REACH = 20;

/** A small map of the whole track with every car on it, for when the camera shows only a part. It fades rather than hide what is followed. */
export function Overview({ camera, director, geometry, track, cars }: OverviewProps): JSX.Element | null {
  const {
    bounds,
    road,
    bridges = [],
    corners,
    start,
  } = useMemo(() => outlineOf(geometry, track), [geometry, track]);
  if (!camera.close.value) return null;
  const { x, y, width, height } = bounds;
  const turned = camera.turned.value;
  const size = Math.max(width, height);
  const frame = camera.frame.value;
  const scale = clamp(0.3 * Math.min(frame.width, frame.height), 72, 160) / size;
  const [wide, high] = turned ? [height * scale, width * scale] : [width * scale, height * scale];
  return (
    <svg
      class="board-overview"
      aria-hidden="true"
      viewBox={turned ? `${-y - height} ${x} ${height} ${width}` : `${x} ${y} ${width} ${height}`}
      style={{ width: wide, height: high, opacity: camera.followsInto(wide + REACH, high + REACH) ? 0.2 : 1 }}
    >
      <g transform={turned ? "rotate(90)" : undefined} fill="none" stroke-width={size / 32}>
        <path d={road} stroke="#aab3c8" stroke-linejoin="round" />
        {bridges.map((deck) => (
          <g key={deck}>
            <path d={deck} stroke="#171a26" stroke-width={size / 16} />
            <path d={deck} stroke="#aab3c8" stroke-linecap="round" />
          </g>
        ))}
        <path d={corners} stroke="#ffcf33" stroke-width={size / 50} />
        <path d={start} stroke="#fff" stroke-width={size / 50} />
        {cars
          .toSorted((a, b) => Number(a.mine ?? false) - Number(b.mine ?? false))
          .map((car) => (
            <Dot
              key={car.number}
              car={car}
              actor={director.actor(car)}
              radius={size / (car.mine ? 22 : 32)}
            />
          ))}
      </g>
    </svg>
  );
}

function Dot({ car, actor, radius }: { car: BoardCar; actor: Actor; radius: number }): JSX.Element {
  const place = useComputed(() => translate(actor.pose.value));
  const rim = car.mine ? "#fff" : "#171a26";
  return <circle r={radius} fill={car.colour} stroke={rim} stroke-width={radius / 2.5} transform={place} />;
}
