import { isRefusal } from "../../api/http";
import type { Frame } from "../../generated/Frame";
import type { Tracing } from "../../generated/Tracing";
import { t } from "../../messages";
import { call } from "./calls";

/** Where a new road is drawn. */
export const PAPER: Frame = { x: 0, y: 0, width: 1200, height: 800 };

/** The server would refuse a larger file, and an SVG, so they are not worth the wait. */
const MOST_BYTES = 8 << 20;
const SVG = "image/svg+xml";
/** The longest side of a picture that is drawn afresh, at each try. */
const SIDES = [3000, 2000, 1200];

interface Decoded {
  file: Blob;
  image: HTMLImageElement;
}

const pathOf = (track: string): string => `/tracks/${encodeURIComponent(track)}/picture`;

export function picturePath(track: string, { picture }: Tracing): string {
  return `${pathOf(track)}?${picture}`;
}

export async function decode(file: Blob): Promise<Decoded> {
  // From a `blob:` address, an SVG with HTML in it could not be read back from a canvas.
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  const image = new Image();
  image.src = `${reader.result ?? ""}`;
  await image.decode().catch(() => {
    throw new Error(
      file instanceof File
        ? t("workshop-not-a-picture", { name: file.name })
        : t("workshop-not-a-picture.nameless"),
    );
  });
  return { file, image };
}

/** As large as fits, in the middle. */
export function fitted({ image }: Decoded, frame: Frame): Frame {
  const scale = Math.min(frame.width / image.naturalWidth, frame.height / image.naturalHeight);
  const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
  return { x: frame.x + (frame.width - width) / 2, y: frame.y + (frame.height - height) / 2, width, height };
}

async function redrawn({ file, image }: Decoded, frame: Frame, side: number): Promise<Blob> {
  const sharpest = file.type === SVG ? side : Math.max(image.naturalWidth, image.naturalHeight);
  const scale = Math.min(side, sharpest) / Math.max(frame.width, frame.height);
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(frame.width * scale));
  canvas.height = Math.max(1, Math.round(frame.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/webp", 0.9));
  if (!blob) throw new Error(t("workshop-picture-not-converted"));
  return blob;
}

/** Lays a picture under a track. One that the server will not take as it is, is drawn afresh until it does. */
export async function keepPicture(track: string, picture: Decoded, frame: Frame): Promise<Tracing> {
  const query = new URLSearchParams(Object.entries(frame).map(([key, value]) => [key, `${value}`]));
  const upload = async (body: Blob): Promise<Tracing> =>
    (await call("PUT", `${pathOf(track)}?${query}`, { body })).json();
  let file = picture.file;
  for (const side of SIDES) {
    try {
      if (file.size <= MOST_BYTES && file.type !== SVG) return await upload(file);
    } catch (error) {
      if (!isRefusal(error, "invalid", "too-large")) throw error;
    }
    file = await redrawn(picture, frame, side);
  }
  return upload(file);
}

export async function removePicture(track: string, { picture }: Tracing): Promise<void> {
  await call("DELETE", pathOf(track), { over: [picture] });
}
