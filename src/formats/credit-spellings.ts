const FULL_NAME = "\\p{Lu}[\\p{L}'.-]{1,30}(?: \\p{Lu}[\\p{L}'.-]{0,30}){1,2}";

const RESPELLINGS: [RegExp, string][] = [
  [/\\#(?=\d)/g, '#'],
  [/\[`(@[\w-]{1,39})`\]/g, '[$1]'],
  [/,? (?:and )?reported by @[\w-]{1,39}\.?$/i, ''],
  [/\b(?:contributed|authored) (?=by \[?@)/gi, ''],
  [/\.? by @([\w-]{1,39})\. (?=\(\[#)/, '. @$1 '],
  [/(?<=#\d{1,9} )via (?=@)/, 'by '],
  [/(by @[\w-]{1,39}) with (?=@)/g, '$1, '],
  [
    /(\(|\b(?:by|thanks(?: to)?) )\[[^[\]@#]{1,60}\]\(https:\/\/github\.com\/([\w-]{1,39})\/?\)(?=[).]{0,2}$)/i,
    '$1@$2',
  ],
  [new RegExp(`(#\\d{1,9}(?:\\]\\([^\\s()]{1,200}\\))?)(?:,| by) ${FULL_NAME}\\)$`, 'u'), '$1)'],
  [/\((\[#\d{1,9}\])\(?(https:[^\s(),]{1,200})\)?, #?[a-z][\w-]{0,38}\)$/i, '($1($2))'],
  [/, (\[SIG [^\]]{1,200}\])\)$/, ') $1'],
  [/ [\da-f]{40}(?: \([^()#@]{1,60}\))?$/, ''],
];

/** Rewrites the rarer ways of crediting as the usual ones. Full names and commit hashes are dropped. */
export function respellCredits(text: string): string {
  return RESPELLINGS.reduce((result, [rare, usual]) => result.replace(rare, usual), text);
}
