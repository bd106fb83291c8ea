/** Acts on a click, but not on the second half of a double click, which would land on the next decision. */
export function once(act?: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail !== 2) act?.();
  };
}
