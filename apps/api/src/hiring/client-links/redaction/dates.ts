export const YEAR = String.raw`(?:19[5-9]\d|20[0-4]\d)`;
const MONTH = '(?:0?[1-9]|1[0-2])';
const DAY = String.raw`(?:[0-2]?\d|3[01])`;

/** A date in digits that has more than a year. */
export const DATE = [
  String.raw`${DAY}[./-]${DAY}[./-]${YEAR}`,
  String.raw`${DAY}/${DAY}/\d\d`,
  String.raw`${YEAR}[./-]${MONTH}[./-]${DAY}(?![./]\d)`,
  String.raw`${MONTH}[./-]${YEAR}`,
  String.raw`${YEAR}[./–-]\d\d`,
  String.raw`${MONTH}/\d\d`,
  String.raw`${DAY}/0[1-9]`,
].join('|');

/** As in "0700-1900". Without the leading zero it could be a range of pay. */
export const SHIFT = String.raw`0\d[03]0 ?[-–] ?(?:[01]\d|2[0-3])[03]0`;
