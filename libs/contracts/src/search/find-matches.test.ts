import { findMatches } from './find-matches';
import { parseBooleanQuery } from './parse-boolean-query';

const marked = (text: string, query: string, field?) =>
  findMatches(text, parseBooleanQuery(query), field).map(({ start, end }) => text.slice(start, end));

describe('findMatches', () => {
  it.each([
    ['José writes Java and JavaScript', 'java jose', ['José', 'Java']],
    ['Data-\nEngineer, data analyst', '"data engineer"', ['Data-\nEngineer']],
    ['Developer of redevelopment plans', 'develop*', ['Developer']],
    ['C/C++17 and ASP.NET', 'c++ OR .net', ['C++', '.NET']],
    ['Java intern', 'java NOT intern', ['Java']],
    ['Java intern', 'NOT (java NOT intern)', ['intern']],
    ['big data engineer', '"big data" "data engineer" data', ['big data engineer']],
  ])('marks %j for %s', (text, query, expected) => {
    expect(marked(text, query)).toEqual(expected);
  });

  it('marks a field’s term only in that field, when told which field the text is', () => {
    expect(marked('Acme nurse', 'title:nurse acme', 'title')).toEqual(['Acme', 'nurse']);
    expect(marked('Acme nurse', 'title:nurse acme', 'company')).toEqual(['Acme']);
    expect(marked('Acme nurse', 'title:nurse acme', null)).toEqual(['Acme']);
  });
});
