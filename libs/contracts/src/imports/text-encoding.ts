export type TextEncoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'utf-32le' | 'utf-32be';

const BYTE_ORDER_MARKS: [number[], TextEncoding][] = [
  [[0xff, 0xfe, 0, 0], 'utf-32le'],
  [[0, 0, 0xfe, 0xff], 'utf-32be'],
  [[0xff, 0xfe], 'utf-16le'],
  [[0xfe, 0xff], 'utf-16be'],
];

/** `utf-8` stands for any text of single bytes: which one it is shows only line by line. */
export function detectEncoding(head: Uint8Array): TextEncoding {
  const marked = BYTE_ORDER_MARKS.find(([mark]) => mark.every((byte, at) => head[at] === byte));
  if (marked) return marked[1];

  // In UTF-16, separators, digits and Latin letters all have a zero byte, and on the same side.
  const sample = head.subarray(0, 512);
  const zerosAt = (side: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) < sample.length / 8 || Math.min(even, odd) * 8 >= Math.max(even, odd))
    return 'utf-8';
  return odd > even ? 'utf-16le' : 'utf-16be';
}
