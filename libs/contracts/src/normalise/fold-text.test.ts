import { foldText } from './fold-text';

it.each([
  ['C++ & .NET', 'c++ & .net'],
  ['Zoë NÚÑEZ', 'zoe nunez'],
  ['Søren Weiß, Łódź', 'soren weiss, lodz'],
  ['İpek Işık', 'ipek isik'],
  ['𝗔𝗻𝗮 ﬁnance', 'ana finance'],
  ['प्रिया 김민준', 'प्रिया 김민준'],
])('folds %j to %j', (text, folded) => {
  expect(foldText(text)).toBe(folded);
});
