import { request } from "../../api/http";
import type { Import } from "../../generated/Import";
import type { TrackSpec } from "../../generated/TrackSpec";
import { capitalise } from "../../ui/words";
import { Draft, type TrackWork, trackDrafts } from "../drafts";
import { newCorner } from "./edits";
import { atWorkingSize } from "./shape";

const BARE: TrackSpec = {
  name: "My track",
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

export function imported({ spec, left_out, missing }: Import, fileTitle: string): TrackWork {
  const notes = [
    // The keys in brackets are for those who mend the file itself.
    ...missing.map((what) => `Missing: ${what.replace(/ \(`\w+`\)$/, "")}.`),
    ...left_out.map((what) => `Left out: ${what}.`),
  ];
  return { spec: working({ ...spec, name: spec.name || capitalise(fileTitle) }), notes };
}

/** The draft with this id, or else a new one `from` something, or else the saved track. */
export async function open(id: string, from?: string): Promise<Draft<TrackWork>> {
  const unsaved = trackDrafts.get(id) ?? (from === "drawing" ? BLANK : from === "numbers" ? NUMBERS : null);
  if (unsaved) return new Draft(trackDrafts, id, unsaved, false);
  const saved = await request<TrackSpec>("GET", `/tracks/${encodeURIComponent(from ?? id)}`);
  const spec = working(saved, from ? undefined : SMALLEST_TRACING);
  // A copy is in nobody's box, and must not pass for the original in a list.
  const copy = { ...spec, box: undefined, name: `My ${spec.name}` };
  return new Draft(trackDrafts, id, { spec: from ? copy : spec }, !from);
}
