/** One row of delimited text. A quoted value may run over several lines. */
export interface TextRecord {
  cells: string[];
  /** A quote is not closed, so there is no telling where the values part. `cells` is then empty. */
  isBroken: boolean;
}

/** A quote that is still open after this many characters was never meant to be one. */
export const LONGEST_RECORD = 512 * 1024;

/** With fewer separators than this, lines inside quotes can look like rows by chance. */
const SEPARATORS_BEYOND_CHANCE = 6;

const LINE_BREAK = /\r\n?|\n/;

type Reading<T> = { value: T; end: number } | 'broken' | 'unfinished';

/**
 * Splits CSV text that arrives in pieces. CSV libraries follow an unclosed quote to the end of the file;
 * here it costs one row, and reading goes on at the next line.
 */
export class RecordSplitter {
  private text = '';
  private isLast = false;
  private usualWidth = 0;
  private readonly endOfValue: RegExp;
  private readonly endOfLine = /[\r\n]/g;

  constructor(private readonly separator: string) {
    this.endOfValue = new RegExp(`[\\u{${separator.charCodeAt(0).toString(16)}}\\r\\n]`, 'gu');
  }

  /** How much text waits for the rest of its row. */
  get pendingLength(): number {
    return this.text.length;
  }

  /** The records that this piece completes. */
  push(piece: string, isLast = false): TextRecord[] {
    this.text += piece;
    this.isLast = isLast;
    const records: TextRecord[] = [];
    let start = 0;
    while (start < this.text.length) {
      const reading = this.readRecord(start);
      if (reading === 'unfinished') break;
      const isBroken = reading === 'broken';
      const end = isBroken ? this.find(this.endOfLine, start) : reading.end;
      // A CR at the very end may be half of a CRLF.
      if (end >= this.text.length - 1 && !isLast) break;
      const cells = isBroken ? [] : reading.value;
      records.push({ cells, isBroken });
      if (cells.length > 1) this.usualWidth = cells.length;
      start = end + (this.text.startsWith('\r\n', end) ? 2 : 1);
    }
    this.text = this.text.slice(start);
    return records;
  }

  private readRecord(start: number): Reading<string[]> {
    const lineEnd = this.find(this.endOfLine, start);
    const line = this.text.slice(start, lineEnd);
    if (!line.includes('"')) return { value: line.split(this.separator), end: lineEnd };

    const cells: string[] = [];
    for (let at = start; ;) {
      const cell = this.readValue(at);
      if (typeof cell === 'string') return cell;
      cells.push(cell.value);
      if (this.text[cell.end] !== this.separator) {
        const hasSwallowedRows = cell.end > lineEnd && this.looksLikeRows(this.text.slice(start, cell.end));
        return hasSwallowedRows ? 'broken' : { value: cells, end: cell.end };
      }
      at = cell.end + 1;
    }
  }

  private readValue(start: number): Reading<string> {
    const end = this.find(this.endOfValue, start);
    const plain = { value: this.text.slice(start, end), end };
    const first = this.skipSpaces(start);
    if (this.text[first] !== '"') return plain;
    const quoted = this.readQuoted(first + 1);
    // Such as: "Bob" Smith
    const quotesArePaired = plain.value.split('"').length % 2 === 1;
    return quoted === 'broken' && quotesArePaired ? plain : quoted;
  }

  private readQuoted(start: number): Reading<string> {
    const { text } = this;
    let [strayQuotes, mayEndAt] = [0, Infinity];
    for (let at = text.indexOf('"', start); at >= 0; at = text.indexOf('"', at + 1)) {
      if (at - start > LONGEST_RECORD) return 'broken';
      if (text[at + 1] === '"') {
        at++;
        continue;
      }
      const end = this.skipSpaces(at + 1);
      if (end === text.length && !this.isLast) return 'unfinished';
      const closes = [this.separator, '\r', '\n', undefined].includes(text[end]);
      // Quotes that should have been doubled are forgiven in pairs, unless the value may have ended among them.
      if (at > mayEndAt) return 'broken';
      if (!closes && strayQuotes++ === 0) {
        mayEndAt = Math.min(this.find(this.endOfLine, start), this.find(this.endOfValue, at));
        if (at > mayEndAt) return 'broken';
      }
      if (closes)
        return strayQuotes % 2 ? 'broken' : { value: text.slice(start, at).replaceAll('""', '"'), end };
    }
    const mayYetClose = !this.isLast && text.length - start <= LONGEST_RECORD;
    return mayYetClose ? 'unfinished' : 'broken';
  }

  /** True where a stray quote was closed by another one, some rows further down. */
  private looksLikeRows(record: string): boolean {
    const lines = record.split(LINE_BREAK).filter(Boolean);
    return (
      lines.length * (this.usualWidth - 1) >= SEPARATORS_BEYOND_CHANCE &&
      lines.every((line) => line.split(this.separator).length === this.usualWidth)
    );
  }

  private skipSpaces(from: number): number {
    let at = from;
    while (this.text[at] === ' ') at++;
    return at;
  }

  private find(character: RegExp, from: number): number {
    character.lastIndex = from;
    return character.test(this.text) ? character.lastIndex - 1 : this.text.length;
  }
}
