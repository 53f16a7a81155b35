/** A chance as the command line prints it. Only 0 is `0%`, and only 1 is `100%`. */
export function percent(chance: number): string {
  if (chance <= 0) return "0%";
  if (chance >= 1) return "100%";
  const share = chance * 100;
  const decimals = [1, 0.01, 0.001].findIndex((least) => Math.min(share, 100 - share) >= least) + 1;
  if (decimals === 0) return chance < 0.5 ? "<0.001%" : ">99.999%";
  return `${fixed(share, decimals)}%`;
}

/** As `toFixed`, but an exact half goes to the even digit, as it does on the command line. */
export function fixed(value: number, decimals: number): string {
  const isHalf = (value * 2 ** (decimals + 1)) % 2 === 1;
  const scale = 10 ** decimals;
  return (isHalf ? (2 * Math.round((value * scale) / 2)) / scale : value).toFixed(decimals);
}

/** The value of an exact fraction such as `73/100`. */
export function ratio(fraction: string): number {
  const [top, bottom = 1] = fraction.split("/");
  return Number(top) / Number(bottom);
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `old-rod` as `Old Rod`. */
export function title(id: string): string {
  return id.split("-").map(sentence).join(" ");
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

export function span(least: number, most: number): string {
  return least === most ? `${least}` : `${least}–${most}`;
}

export function signed(number: number): string {
  return number > 0 ? `+${number}` : `${number}`.replace("-", "−");
}

/** Menu entries for ids that read well as they are. */
export function named(...ids: string[]): { id: string; name: string }[] {
  return ids.map((id) => ({ id, name: title(id) }));
}

/** Numbers the names that come more than once. */
export function toldApart(names: string[]): string[] {
  const times = (name: string, among: string[]) => among.filter((each) => each === name).length;
  return names.map((name, index) =>
    times(name, names) > 1 ? `${name} ${times(name, names.slice(0, index + 1))}` : name,
  );
}

/** A chance, marked if it comes from samples. */
export function estimate(chance: number, isSampled: boolean): string {
  return `${isSampled ? "≈" : ""}${percent(chance)}`;
}
