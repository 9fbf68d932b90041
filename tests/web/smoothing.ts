/**
 * The share of a picture's pixels that are unlike those of a larger one, smoothly brought down by `ratio`. Each picture has
 * the `x` at which the two line up, and `width` of the smaller is compared from there.
 */
export function shareUnlike(fitted, whole, ratio, width) {
  const green = ({ data, width: rowLength }, x, y) => data[4 * (y * rowLength + x) + 1];
  const between = (a, b, share) => a + (b - a) * share;
  let [unlike, count] = [0, 0];
  for (let y = 2; y < fitted.height - 2; y++) {
    for (let x = Math.ceil(fitted.x) + 2; x < fitted.x + width - 2; x++, count++) {
      const [across, down] = [whole.x + (x + 0.5 - fitted.x) * ratio - 0.5, (y + 0.5) * ratio - 0.5];
      const [left, top] = [across, down].map(Math.floor);
      const [upper, lower] = [top, top + 1].map((row) =>
        between(green(whole, left, row), green(whole, left + 1, row), across - left),
      );
      if (Math.abs(green(fitted, x, y) - between(upper, lower, down - top)) > 24) unlike++;
    }
  }
  return unlike / count;
}
