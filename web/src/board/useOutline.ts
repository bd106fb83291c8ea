import { request } from "../api/http";
import { useAnswer } from "../api/useAnswer";
import type { Geometry } from "../generated/Geometry";
import type { Outline } from "../generated/Outline";
import type { TrackSpec } from "../generated/TrackSpec";
import { outlineOf } from "./outline";

/** The thumbnail of a track that is in no list, once the server has laid it out. */
export function useOutline(track: TrackSpec | null): Outline | undefined {
  const ask = async (): Promise<Outline | undefined> =>
    track ? outlineOf(await request<Geometry>("POST", "/layout", track), track) : undefined;
  return useAnswer(JSON.stringify(track), ask).value;
}
