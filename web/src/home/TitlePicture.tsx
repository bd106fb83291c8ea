import type { JSX } from "preact";
import { catalog } from "../api/catalog";
import { ItemArt, ItemBoxArt } from "../art/items";
import { KartArt } from "../art/Kart";

const WIDTH = 1200;
const HILLS = "M0 300Q110 215 250 280T520 262Q640 200 780 275T1020 268Q1120 250 1200 300V400H0Z";
const BUSHES = "M0 345Q40 300 90 335 130 290 190 335 300 310 400 345Z";
const SPOKES = [0, 1, 2, 3, 4, 5, 6, 7].map((index) => index * 45);

function BigWheel(): JSX.Element {
  return (
    <g transform="translate(1040 165)" stroke="#4a1d5e" stroke-width="5" fill="none">
      <path d="M-55 170 0 0 55 170" stroke-width="8" />
      <g class="title-wheel">
        <circle r="100" />
        <circle r="62" stroke-width="3" />
        {SPOKES.map((angle) => (
          <g key={angle} transform={`rotate(${angle})`}>
            <path d="M0 0V-100" stroke-width="3" />
            <circle cy="-100" r="12" fill="#ffd98a" />
          </g>
        ))}
      </g>
    </g>
  );
}

function Racer(props: { x: number; y: number; scale: number; car: number; boosting?: boolean }): JSX.Element {
  return (
    <g transform={`translate(${props.x} ${props.y}) scale(${props.scale})`}>
      <g class="title-racer" style={{ animationDelay: `${-props.car * 1.7}s` }}>
        <ellipse rx="74" ry="7" fill="#0005" />
        <KartArt colour={props.car} number={props.car + 1} boosting={props.boosting} />
      </g>
    </g>
  );
}

/** The start screen's picture: three karts at a funfair, at sunset. */
export function TitlePicture(): JSX.Element {
  return (
    <svg
      class="title-picture"
      viewBox={`0 0 ${WIDTH} 480`}
      preserveAspectRatio="xMaxYMax slice"
      aria-hidden="true"
    >
      <circle cx="810" cy="250" r="190" fill="#ffd98a" opacity=".14" />
      <circle cx="810" cy="250" r="130" fill="#ffd98a" />
      <BigWheel />
      <path d={HILLS} fill="#5b2569" />
      <g class="title-bushes" fill="#35194f">
        {[0, 1, 2, 3].map((tile) => (
          <path key={tile} d={BUSHES} transform={`translate(${tile * 400} 2)`} />
        ))}
      </g>
      <path d={`M0 345H${WIDTH}V480H0Z`} fill="#262340" />
      <path d={`M0 350H${WIDTH}`} stroke="#f5f3ff" stroke-width="12" />
      <path
        class="title-dashes"
        d={`M0 350H${WIDTH}`}
        stroke="#f0403c"
        stroke-width="12"
        stroke-dasharray="50"
      />
      <path
        class="title-dashes"
        d={`M0 425H${WIDTH}`}
        stroke="#fff3"
        stroke-width="5"
        stroke-dasharray="60 40"
      />
      <g transform="translate(1135 325) rotate(10) scale(.95)">
        <g class="title-float">
          <ItemBoxArt />
        </g>
      </g>
      <Racer x={790} y={392} scale={1.05} car={1} />
      <Racer x={660} y={452} scale={1.25} car={3} />
      <g transform="translate(885 262) rotate(70) scale(.8)">
        <g class="title-float">
          <ItemArt item={catalog.items.find(({ aim }) => aim) ?? "box"} />
        </g>
      </g>
      <Racer x={1005} y={458} scale={1.65} car={0} boosting />
    </svg>
  );
}
