import { createStore, del, get, set, type UseStore } from "idb-keyval";
import type { Bounds } from "../generated/Bounds";

/** A picture to trace, and where it lies under the road. It is never sent anywhere. */
export interface Picture {
  file: Blob;
  bounds: Bounds;
}

/** Where a new road is drawn. */
export const PAPER: Bounds = { x: 0, y: 0, width: 1200, height: 800 };

let opened: UseStore | undefined;

function store(): UseStore {
  opened ??= createStore("heatkart-pictures-v1", "pictures");
  return opened;
}

export async function pictureOf(track: string): Promise<Picture | undefined> {
  return get<Picture>(track, store()).catch(() => undefined);
}

export async function removePicture(track: string): Promise<void> {
  await del(track, store()).catch(() => undefined);
}

/** Keeps a picture for a track, as large as fits in `frame`. */
export async function keepPicture(track: string, file: File, frame: Bounds): Promise<Picture> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
  } catch {
    throw new Error(`${file.name} is not a picture that this browser can show. Try a PNG or a JPEG.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const scale = Math.min(frame.width / image.naturalWidth, frame.height / image.naturalHeight);
  const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
  const [x, y] = [frame.x + (frame.width - width) / 2, frame.y + (frame.height - height) / 2];
  const picture = { file, bounds: { x, y, width, height } };
  await set(track, picture, store()).catch(() => {
    throw new Error("This browser has no room for the picture. Try a smaller one.");
  });
  return picture;
}
