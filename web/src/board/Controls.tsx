import type { JSX } from "preact";
import { t } from "../messages";
import { tip } from "../ui/tooltip";
import type { Camera } from "./camera";
import { ZOOM_STEP } from "./gestures";

export function Controls({ camera, follows = true }: { camera: Camera; follows?: boolean }): JSX.Element {
  return (
    <div class="board-controls">
      <Control
        label={t("board-zoom-in")}
        keys="+"
        icon="M5 10h10M10 5v10"
        act={() => camera.zoom(ZOOM_STEP)}
      />
      <Control label={t("board-zoom-out")} keys="-" icon="M5 10h10" act={() => camera.zoom(1 / ZOOM_STEP)} />
      <Control
        label={t("board-whole")}
        keys={t("board-key-home")}
        icon="M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4"
        act={() => camera.showWhole()}
      />
      {follows && (
        <Control
          label={t("board-follow")}
          keys={t("board-key-follow")}
          icon="M10 2v3M10 15v3M2 10h3M15 10h3M10 10h.01M10 5a5 5 0 0 0 0 10 5 5 0 0 0 0-10"
          pressed={camera.following.value}
          act={() => camera.toggleFollowing()}
        />
      )}
    </div>
  );
}

interface ControlProps {
  label: string;
  keys: string;
  icon: string;
  pressed?: boolean;
  act: () => void;
}

function Control({ label, keys, icon, pressed, act }: ControlProps): JSX.Element {
  return (
    <button
      type="button"
      aria-label={label}
      aria-pressed={pressed}
      onClick={act}
      {...tip(t("board-control", { label, key: keys }))}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );
}
