export { Board } from "./Board";
export { SECTOR_TINTS } from "./Roadside";
export { TrackThumb } from "./TrackThumb";
export type * from "./types";
