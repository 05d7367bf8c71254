const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = `(?<month>${MONTHS.join('|')})[a-z]{0,6}\\.?`;
const DAY = '(?<day>\\d{1,2})(?:st|nd|rd|th)?';
const YEAR = '(?<year>(?:19|20)\\d\\d)';

const SPELLINGS = [
  `${YEAR}[-/.](?<month>\\d{1,2})[-/.](?<day>\\d{1,2})`,
  `${MONTH},? ${DAY},? ${YEAR}`,
  `${DAY}(?: of)?[ -]${MONTH},?[ -]${YEAR}`,
  `${YEAR}[ -]${MONTH}[ -]${DAY}`,
  `(?<day>\\d{1,2})\\.(?<month>\\d{1,2})\\.${YEAR}`,
  `(?<first>\\d{1,2})[-/](?<second>\\d{1,2})[-/]${YEAR}`,
  `${YEAR}(?<month>[01]\\d)(?<day>[0-3]\\d)`,
  `${MONTH},? ${YEAR}`,
  `${YEAR}-(?<month>\\d{1,2})`,
].map((spelling) => new RegExp(`(?<![\\w.])${spelling}(?!\\d)`, 'i'));

/** The date in a short text as `YYYY-MM-DD` or `YYYY-MM`, and the text without it. `03/04/2024` is either of two, so null. */
export function cutDate(text: string): { date: string | null; rest: string } {
  for (const spelling of SPELLINGS) {
    const match = spelling.exec(text);
    if (match?.groups) return { date: toIso(match.groups), rest: text.replace(match[0], '') };
  }
  return { date: null, rest: text };
}

function toIso({ year, month, day, first, second }: Record<string, string | undefined>): string | null {
  if (first && second) {
    if (Number(first) > 12) return toIso({ year, month: second, day: first });
    return Number(second) > 12 || first === second ? toIso({ year, month: first, day: second }) : null;
  }
  const monthNumber = Number(month) || MONTHS.indexOf(month?.toLowerCase() ?? '') + 1;
  if (monthNumber < 1 || monthNumber > 12 || Number(day) > 31 || Number(day) === 0) return null;
  return [year, String(monthNumber).padStart(2, '0'), ...(day ? [day.padStart(2, '0')] : [])].join('-');
}

/** The date of a line that says nothing else: `2024-05-01`, `Release date: May 1, 2024`. */
export function readDateLine(words: string): string | null {
  if (words.length > 60) return null;
  const { date, rest } = cutDate(words);
  return /^[\s(>]*(?:(?:released?|published)?(?: ?date| on| at)?:?)[\s().]*$/i.test(rest) ? date : null;
}
