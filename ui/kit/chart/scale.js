/**
 * A few round numbers, evenly spaced, that span the values.
 * @param {number[]} values None is negative.
 */
export function ticksOver(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  // No finer than hundredths, which is all that a label shows.
  const rough = Math.max((most - least || most) / 3, 0.01);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10);
  const first = Math.floor(least / step);
  const last = Math.max(Math.ceil(most / step), first + 1);
  return Array.from({ length: last - first + 1 }, (_, place) => (first + place) * step);
}

/**
 * Each value as a mean of those around it, the nearest counting most.
 * @param {number[]} values
 * @param {number} [spread] How many places away a value still counts for much.
 */
export function smoothed(values, spread = Math.max(1, values.length / 24)) {
  return values.map((_, centre) => {
    let [sum, total] = [0, 0];
    values.forEach((value, place) => {
      const weight = Math.exp(-(((place - centre) / spread) ** 2) / 2);
      sum += weight * value;
      total += weight;
    });
    return sum / total;
  });
}
