const NAMES = new Intl.DisplayNames("en", {
  type: "language",
  languageDisplay: "standard",
  style: "short",
});

export const nameOf = (locale) => NAMES.of(locale);
export const languageOf = (locale) => new Intl.Locale(locale).language;

export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function percent(share) {
  if (share > 0 && share < 0.01) return "<1%";
  if (share < 1 && share > 0.99) return ">99%";
  return `${Math.round(100 * share)}%`;
}
