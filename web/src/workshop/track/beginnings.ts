import { request } from "../../api/http";
import type { Import } from "../../generated/Import";
import type { TrackSpec } from "../../generated/TrackSpec";
import { t } from "../../messages";
import type { Craft } from "../keeping/keeper";
import type { TrackWork } from "../work";
import { newCorner } from "./edits";
import { atWorkingSize } from "./shape";

const BARE: TrackSpec = {
  name: t("workshop-new-track"),
  length: 54,
  lanes: 2,
  laps: 2,
  heat: 6,
  stress: 3,
  corners: [],
  item_boxes: [],
  shortcuts: [],
  flooded: [],
  tunnels: [],
  press_corners: [],
};

export const BLANK: TrackWork = { spec: BARE, sketch: [] };

const NUMBERS: TrackWork = {
  spec: {
    ...BARE,
    corners: [newCorner(11, 5), newCorner(24, 2), newCorner(33, 4, "left"), newCorner(42, 3)],
  },
};

/** A saved road this large may have been traced, and must stay on its picture. */
const SMALLEST_TRACING = 50;

function working(spec: TrackSpec, smallest?: number): TrackSpec {
  return spec.shape ? { ...spec, shape: atWorkingSize(spec.shape, smallest) } : spec;
}

export function imported({ spec, notes }: Import, fileTitle: string): TrackWork {
  return {
    spec: working({ ...spec, name: spec.name || fileTitle.replace(/^./u, (first) => first.toUpperCase()) }),
    notes,
  };
}

export const TRACKS: Craft<TrackWork> = {
  kind: "track",
  fromSaved: (design) => ({ spec: working(design as TrackSpec, SMALLEST_TRACING) }),
  toSaved({ spec, sketch }) {
    if (sketch) throw new Error(t("editor-still-drawing"));
    return spec;
  },
};

/** A new track, from nothing or from a built-in one. */
export async function begin(from: string): Promise<TrackWork> {
  if (from === "drawing") return BLANK;
  if (from === "numbers") return NUMBERS;
  const spec = working(await request<TrackSpec>("GET", `/tracks/${encodeURIComponent(from)}`));
  // A copy is in nobody's box, and must not pass for the original in a list.
  return { spec: { ...spec, box: undefined, name: t("workshop-own-version", { name: t(`track-${from}`) }) } };
}
