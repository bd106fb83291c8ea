import type { JSX } from "preact";
import type { Character } from "../generated/Character";
import { carColour, OUTLINE } from "./colours";
import type { Mood } from "./expressions";
import { FaceArt } from "./Face";
import { FLAME, FLAME_CORE, Inked, Shine } from "./Icon";

function Wheel({ x, radius }: { x: number; radius: number }): JSX.Element {
  return (
    <g transform={`translate(${x} ${-radius})`}>
      <circle r={radius} fill="#2f2c47" />
      <circle r={radius * 0.52} fill="#e8ebf5" />
      <path class="kart-spokes" d="M-5 0H5M0-5V5" />
    </g>
  );
}

function Helmet({ fill }: { fill: string }): JSX.Element {
  return (
    <>
      <circle cx="-9" cy="-70" r="20" fill={fill} />
      <path d="M10-77H-4C-13-77-13-62-4-62H10Q13-69 10-77Z" fill="#2f2c47" />
      <path d="M0-72H6" stroke="#8fe8f5" />
      <Shine d="M-23-74Q-21-83-12-85" />
    </>
  );
}

interface KartProps {
  colour: number;
  number: number;
  boosting?: boolean;
  /** Without one, the driver is anybody in a helmet. */
  character?: Character;
  mood?: Mood;
}

/** A kart and its driver from the side, standing on 0,0 and facing right: about 150 wide and 90 high. */
export function KartArt({ colour, number, boosting, character, mood }: KartProps): JSX.Element {
  const { fill } = carColour(colour);
  return (
    <Inked>
      {boosting && (
        <g transform="translate(-88 -34) rotate(-86) scale(.5 .95)">
          <g class="kart-flame">
            <path d={FLAME} fill="#ff7a1a" stroke="none" />
            <path d={FLAME_CORE} fill="#ffe9a3" stroke="none" />
          </g>
        </g>
      )}
      <path d="M-48-38-68-41V-28L-48-30Z" fill="#c3cadd" />
      <path d="M-46-40-55-58" stroke-width="5" />
      <path d="M-71-66-43-62V-55H-68Z" fill={fill} />
      <path d="M-26-36C-28-56 0-58 4-36Z" fill="#f5f3ff" />
      <path d="M24-36 17-52" stroke-width="5" />
      <path d="M-8-45 14-47" stroke-width="11" />
      <path d="M-8-45 14-47" stroke="#f5f3ff" stroke-width="5" />
      {character ? (
        <g transform="translate(-8 -72) scale(.92)">
          <FaceArt character={character} mood={mood} />
        </g>
      ) : (
        <Helmet fill={fill} />
      )}
      <path d="M-54-11V-38Q-54-45-46-45H-32Q-28-35-16-35H10L24-42Q56-36 73-19 76-11 66-11Z" fill={fill} />
      <Shine d="M28-35Q42-32 52-27" />
      <circle cx="3" cy="-23" r="10" fill="#fff" stroke-width="2" />
      <text x="3" y="-18" text-anchor="middle" font-size="14" font-weight="800" fill={OUTLINE} stroke="none">
        {number}
      </text>
      <Wheel x={-36} radius={19} />
      <Wheel x={43} radius={15} />
    </Inked>
  );
}

export function Kart(props: KartProps): JSX.Element {
  return (
    <svg class="kart" viewBox="-80 -94 160 97" aria-hidden="true">
      <KartArt {...props} />
    </svg>
  );
}
