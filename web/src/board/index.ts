export { Board } from "./Board";
export { TrackThumb } from "./TrackThumb";
export type * from "./types";
