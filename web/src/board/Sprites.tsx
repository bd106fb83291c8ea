import type { JSX } from "preact";
import type { Director, Sprite } from "./director";
import { translate } from "./road";

export function Sprites({ director }: { director: Director }): JSX.Element {
  return (
    <g class="board-sprites">
      {director.sprites.value.map((sprite) => (
        <Flying key={sprite.id} sprite={sprite} />
      ))}
    </g>
  );
}

function Flying({ sprite: { content, look } }: { sprite: Sprite }): JSX.Element {
  const { lift, scale, opacity } = look.value;
  return (
    <g transform={translate(look.value)} opacity={opacity}>
      <g class="upright">
        {"icon" in content && <ellipse rx="9" ry="4" fill="#0004" />}
        <g transform={`translate(0 ${-lift}) scale(${scale})`}>
          {"icon" in content ? (
            <g transform="scale(.4)">{content.icon}</g>
          ) : "art" in content ? (
            content.art
          ) : (
            <text class={`board-shout board-${content.tone}`}>{content.text}</text>
          )}
        </g>
      </g>
    </g>
  );
}
