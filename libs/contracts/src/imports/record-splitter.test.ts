import fc from 'fast-check';
import { RecordSplitter } from './record-splitter';

const split = (...pieces: string[]) => {
  const splitter = new RecordSplitter(',');
  return [...pieces.flatMap((piece) => splitter.push(piece)), ...splitter.push('', true)];
};
const anyText = fc.string({ unit: fc.constantFrom(...'ab ,,""\r\n'), maxLength: 40, size: 'max' });

it('gives the same records wherever the text is cut, well formed or not', () => {
  const property = fc.property(fc.array(anyText, { maxLength: 4 }), (pieces) => {
    expect(split(...pieces)).toEqual(split(pieces.join('')));
    expect(split(...pieces.join(''))).toEqual(split(pieces.join('')));
  });
  fc.assert(property, { seed: 5, numRuns: 2000 });
});

it('keeps every other row when one has a stray quote anywhere', () => {
  const lines = ['a,b,c', 'd,"e, f",g', 'h,i,j', 'k,l,"m"', 'n,o,p'];
  const property = fc.property(fc.nat(lines.length - 1), fc.nat(10), (row, at) => {
    const records = split(lines.with(row, `${lines[row].slice(0, at)}"${lines[row].slice(at)}`).join('\n'));
    expect(records.toSpliced(row, 1)).toEqual(split(lines.toSpliced(row, 1).join('\n')));
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});
