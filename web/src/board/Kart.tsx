import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { OUTLINE } from "../art/colours";
import { t } from "../messages";
import type { Camera } from "./camera";
import type { Actor, Stunt } from "./director";
import { degrees, type Point, translate } from "./road";
import type { BoardCar } from "./types";

interface KartProps {
  car: BoardCar;
  actor: Actor;
  camera: Camera;
}

/** The car of a driver who is deciding does not shrink as the camera draws back. */
function sizing({ car, camera }: KartProps): string {
  return `scale(${car.mine && car.active ? camera.enlargement.value : 1})`;
}

const labelOf = ({ name, number, legend }: BoardCar): string =>
  t("board-car", { name, number, legend: legend === true });

/** A kart from above, 32 by 15 and pointing along x. Its number stays upright. */
export function Kart(props: KartProps): JSX.Element {
  const { car, actor } = props;
  const place = useComputed(() => translate(actor.pose.value));
  const turn = useComputed(() => `rotate(${degrees(actor.pose.value.heading)})`);
  const stunt = actor.stunt.value;
  const label = labelOf(car);
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: an SVG group is not interactive.
    <g
      class="board-kart"
      role="img"
      aria-label={label}
      data-tip={label}
      data-car={car.number}
      transform={place}
      opacity={car.faded ? 0.4 : 1}
    >
      <g transform={sizing(props)}>
        <g transform={turn} stroke-linecap="round" stroke-linejoin="round">
          {car.mine && <rect class="board-kart-mine" x="-18.2" y="-9" width="36.4" height="18" rx="8" />}
          {car.impeding && <Barrier />}
          {stunt && TRAILS[stunt]?.()}
          {stunt === "bullet" ? <Bullet colour={car.colour} /> : <Body car={car} />}
        </g>
        <g class="upright">
          <text class="board-kart-number" y={car.number > 9 ? 3.2 : 3.9} font-size={car.number > 9 ? 9 : 11}>
            {car.number}
          </text>
        </g>
      </g>
    </g>
  );
}

/** Rings the car whose turn it is. It keeps to the car's lane and lies under every car, so that it hides no number. */
export function TurnRing(props: KartProps): JSX.Element {
  const { pose } = props.actor;
  const place = useComputed(() => `${translate(pose.value)} rotate(${degrees(pose.value.heading)})`);
  return (
    <g transform={place}>
      <rect class="board-kart-turn" x="-20" y="-10" width="40" height="20" rx="9" transform={sizing(props)} />
    </g>
  );
}

/** The number of a car that is hidden at `from`, shown at `place`. */
export function KartTag({ car, from, place }: { car: BoardCar; from: Point; place: Point }): JSX.Element {
  return (
    <g class="board-kart-tag" data-tip={labelOf(car)} transform={translate(place)}>
      <path d={`M0 0L${(from.x - place.x) / 2} ${(from.y - place.y) / 2}`} />
      <circle r="6.5" fill={car.colour} />
      <text class="board-kart-number upright" y="2.8" font-size="8">
        {car.number}
      </text>
    </g>
  );
}

function Barrier(): JSX.Element {
  return (
    <g stroke-linecap="butt">
      <rect x="-23" y="-15" width="6" height="30" rx="1.5" fill="#fff" stroke={OUTLINE} />
      <path d="M-20-12.5V12.5" stroke="#f0403c" stroke-width="5" stroke-dasharray="5" />
    </g>
  );
}

const SHELL = "M-13-4Q-8-4.5-6-7H2Q6-7 7.5-4L14-2.8Q17 0 14 2.8L7.5 4Q6 7 2 7H-6Q-8 4.5-13 4Z";

/** A Legend has gold wings and a diamond on its back. */
function Body({ car }: { car: BoardCar }): JSX.Element {
  return (
    <>
      <rect x="-15.5" y="-6.5" width="32" height="15" rx="6" fill="#000" fill-opacity=".3" />
      <path class="board-kart-rim" d={`${SHELL}M-15.5-6.5h3v13h-3zM13-6Q16-6 16 0T13 6Z`} />
      <path d="M-11-6h3M-11 6h3M7.5-6h3M7.5 6h3" stroke="#8a93a8" stroke-width="4.8" />
      <path d="M-11-6h3M-11 6h3M7.5-6h3M7.5 6h3" stroke="#0d0f16" stroke-width="4" />
      <g fill={car.legend ? "#f3cb62" : car.colour} stroke={OUTLINE} stroke-width=".5">
        <path d="M13-6.2Q16.2-6.2 16.2 0T13 6.2Z" />
        <path d={SHELL} fill={car.colour} />
        <rect x="-16.2" y="-7" width="4.2" height="14" rx="1.4" />
      </g>
      <path d="M-12 2.6Q0 5.4 15 1.2L14 2.8 7.5 4Q6 7 2 7H-6Q-8 4.5-12 4Z" fill="#0002" />
      <path d="M-5-5.2H2M8.5-1.4 13-1M-14.6-5v4" stroke="#fff" stroke-opacity=".7" stroke-width="1.1" />
      {car.legend && <path d="M0-8 9 0 0 8-9 0Z" fill={OUTLINE} stroke="#f3cb62" />}
    </>
  );
}

function Bullet({ colour }: { colour: string }): JSX.Element {
  return (
    <g stroke="#dfe3ec" stroke-width="1">
      <path d="M-15-9H4Q18-8 21 0 18 8 4 9H-15Z" fill="#23263a" />
      <path d="M-18-10h6v20h-6z" fill={colour} />
      <path d="M5-6q8 1 11 4" fill="none" stroke-width="1.6" />
    </g>
  );
}

const flames = (): JSX.Element => (
  <g transform="translate(-15)">
    <g class="board-kart-flames">
      <path d="M0-6Q-10-9-22-5L-15-3-32 0-15 3-22 5Q-10 9 0 6Z" fill="#ff6a2b" />
      <path d="M0-3.5Q-9-4.5-19 0-9 4.5 0 3.5Z" fill="#ffe066" />
    </g>
  </g>
);

const wind = (): JSX.Element => (
  <path
    class="board-kart-wind"
    d="M12-11H-38M-18-4H-52M-18 4H-46M12 11H-32"
    stroke="#bfe8ff"
    stroke-width="1.5"
  />
);

const TRAILS: Partial<Record<Stunt, () => JSX.Element>> = {
  boost: flames,
  bullet: flames,
  slipstream: wind,
  "spin-boost": () => (
    <circle r="19" fill="#5fd4ff33" stroke="#8fe8ff" stroke-width="2.5" stroke-dasharray="26 14" />
  ),
  spin: () => (
    <g fill="#e8ebf2" fill-opacity=".65">
      <circle cx="-14" cy="10" r="7" />
      <circle cx="-21" cy="1" r="5" />
      <circle cx="12" cy="-11" r="6" />
      <circle cx="-4" cy="16" r="4" />
    </g>
  ),
};
