const SMALL_CAPITALS = 'ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ';

const PLAIN_NAME = /^[A-Za-z ]*$/;
const IN_BRACKETS = /[([{<][^()[\]{}<>]*(?:[)\]}>]|$)/g;
const NICKNAME = /(?<=\S )(?:["“][^"“”]*["”]|'[^' ]+')(?= |$)/g;
const PRONOUNS =
  /\b(?:she|he|they|ze|ella)(?: ?\/ ?(?:hers?|him|his|them|theirs?|they|she|he|zir|ella))+\b/gi;
/** An email, link, hashtag, follower count or phone number. */
const ADDRESS =
  /(?<!\S)(?:\S+@\S+|https?:\S*|www\.\S+|\S+\.com\/\S*|#\S+|\d[\d,.]*k?\+|[\d+.-]*\d{3}[.-]\d{4})/gi;
const HEADLINE = /(?: [-–—/@~] |[|•—]| · |: ).*/;
/** Emoji and other symbols. A joiner counts only outside a word, since Persian and Indic scripts spell with them. */
const SYMBOLS =
  /(?:[^\p{L}\p{M}\p{Nd} ,.'·・&\p{Join_Control}-]|\p{Variation_Selector}|\p{Me})[\p{M}\p{Join_Control}]*/u;
const EDGE_PUNCTUATION = /^[^\p{L}\p{Nd}]+|[-'·・&\p{Join_Control}]+$/gu;
/** A dot after a whole word, not after an abbreviation. */
const FULL_STOP = /(?<=\p{L}{5})\.+$/u;

/** The comma-separated phrases of a name, as words, without emoji, pronouns, nicknames or a headline. */
export function namePhrases(written: string): string[][] {
  const text = PLAIN_NAME.test(written) ? written : withoutDecoration(plainLetters(written));
  return text
    .split(',')
    .map(wordsOf)
    .filter((words) => words.length > 0);
}

function plainLetters(text: string): string {
  return text
    .replace(/[™℠ℹ]|[^\P{Cf}\p{Join_Control}]/gu, '')
    .replace(/[’‘`´ʼ]/g, "'")
    .normalize('NFKC')
    .replace(/[‐‑]|(?<=\S)–(?=\S)/g, '-')
    .replace(/(?<!\p{L})[ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡʏᴢsx]{2,}(?!\p{L})/gu, (word) =>
      word.replace(/[^sx]/g, (letter) => String.fromCharCode(97 + SMALL_CAPITALS.indexOf(letter))),
    );
}

function withoutDecoration(text: string): string {
  const [first = '', ...rest] = text
    .replace(IN_BRACKETS, ' ')
    .replace(NICKNAME, ' ')
    .replace(PRONOUNS, ' ')
    .replace(ADDRESS, ' ')
    .replace(/^[^\p{L}\p{Nd}]+/u, '')
    .replace(HEADLINE, '')
    .replace(/\b(dr|mrs?|ms|prof)\.(?=\p{L}{2})/giu, '$1. ')
    .replace(/[;/]/g, ',')
    .split(SYMBOLS);
  // After a whole name, a symbol starts a slogan: "Priya Nand 🚀 We're hiring".
  const endsAtSymbol =
    /[^,] $/.test(first) && wordsOf(first).filter((word) => !word.endsWith('.')).length > 1;
  return endsAtSymbol ? first : [first, ...rest].join(' ');
}

function wordsOf(phrase: string): string[] {
  return phrase
    .split(' ')
    .map((word) => word.replace(EDGE_PUNCTUATION, '').replace(FULL_STOP, ''))
    .filter(Boolean);
}
