import fc from 'fast-check';
import { cleanResume } from './clean-resume';
import { redactorFor } from './redactor';

const redact = redactorFor({
  name: 'Jane Okafor',
  phones: ['+4520192020'],
  handles: ['quietfox'],
  organisations: ['Trellis.io', 'Northwind', 'Okafor.dev'],
  amounts: ['72.50', '88', '128000'],
});

/** Each with the part that must not be left. */
const PRIVATE = [
  ['bob.ray+cv@example.co.uk', 'bob'],
  ['bob at example dot com', 'example'],
  ['bob dot ray AT example DOT org', 'ray'],
  ['bob[at]example[dot]com', 'bob'],
  ['bob (at) example.com', 'bob'],
  ['bob @ example . com', 'example'],
  ['bobray at example.com', 'bobray'],
  ['bobray at gmail', 'bobray'],
  ...[
    'bob84 at the rate example dot com',
    'bob84 arroba example punto com',
    'bob84 arobase example point fr',
    'bob84 ät example punkt de',
    'bob84(a)example.de',
    'bob84#example.com',
    'bob84 at example com',
    'bob84 at yahoo',
    'bob84 on gmail',
    'bob84 (gmail)',
    'Gmail: bob84',
    'bob84ATexampleDOTcom',
    'Xing: bobray',
    'Teams: bob_ray',
    'GitHub (bob84)',
    'GitHub | bob84',
    'GitHub\nbob84',
    'LinkedIn\tbobray',
    'in/bobray',
  ].map((written) => [written, 'bob']),
  ['b o b @ e x a m p l e . c o m', 'b o b'],
  ...[
    '469 | 555 | 0199',
    '469,555,0199',
    '469~555~0199',
    '[469] 555-0199',
    '469-555-Ol99',
    '469 dash 555 dash 0199',
    '469\n555\n0199',
    '469\t555\t0199',
    '469-555-CALL',
    '④⑥⑨⑤⑤⑤⓪①⑨⑨',
    '4️⃣6️⃣9️⃣5️⃣5️⃣5️⃣0️⃣1️⃣9️⃣9️⃣',
  ].map((written) => [written, /469|555|④|4️⃣/]),
  ['nine eight double seven six triple five four one', 'seven'],
  ['cuatro seis nueve cinco cinco cinco cero uno nueve nueve', 'cinco'],
  ['four-six-nine 555 0199', 'four'],
  ['Telefon: 2015 2019', '2015'],
  ['bob＠example．com', 'bob'],
  ['bob\u200b@exam\u200dple.com', 'ple'],
  ['bob@example.c\nom', 'bob'],
  ['bob@\nexample.com', 'bob'],
  ['(214) 555-0142', '0142'],
  ['214.555.0142 x12', '555'],
  ['214/555/0142', '555'],
  ['214 - 555 - 0142', '555'],
  ['2 1 4 5 5 5 0 1 4 2', '5 5'],
  ['214-555-\n0142', '0142'],
  ['555-0142', '0142'],
  ['+1 214\n555 0142', '214'],
  ['tel2145550142', '555'],
  ['+44 (0)20 7946 0958', '7946'],
  ['06.39.98.12.34', '98'],
  ['030/2312 5000', '2312'],
  ['+91-98765 43210', '43210'],
  ['٠٥٠١٢٣٤٥٦٧', '٣٤٥'],
  ['2019 2020', '2020'],
  ['two one four, five five five, zero one four two', 'five'],
  ['https://example.com/in/bob?x=1', 'bob'],
  ['linkedin.com/in/bob-ray-1a2b', 'ray'],
  ['linkedin . com / in / bobray', 'bobray'],
  ['/in/bob-ray', 'ray'],
  ['github.com/bobray', 'bobray'],
  ['t.me/bobray', 'bobray'],
  ['bobray.dev', 'bobray'],
  ['bobray.github.io', 'bobray'],
  ['BOBRAY.COM', 'BOBRAY'],
  ['bobray dot com', 'bobray'],
  ['Okafor.dev', '.dev'],
  ['Node.js/bobray.net', 'bobray'],
  ['@bobray', 'bobray'],
  ['Skype: live:bob_ray', 'bob'],
  ['GitHub - bobray84', 'bobray'],
  ['on Telegram as bobray', 'bobray'],
  ['quietfox', 'quietfox'],
  ['jane-okafor-77', '77'],
  ['4821 N. Elm Street, Apt 4B, Dallas, TX 75201', /Elm|4B|75201/],
  ['123 main st, dallas', 'main'],
  ['221B Baker St', 'Baker'],
  ['P.O. Box 4471', '4471'],
  ['Lindenstraße 14', 'Linden'],
  ['Address: Rose Cottage, Little Snoring', 'Rose'],
  ['Rate: $65/hr', '65'],
  ['Rate: 65', '65'],
  ['Expected salary: 135,000', '135'],
  ['Expected salary 135k', '135'],
  ['Salary expectations\n135-145k', '145'],
  ['Current CTC - 18 LPA', '18'],
  ['$60-65 per hour', /60|65/],
  ['65 USD an hour', '65'],
  ['65/hr', '65'],
  ['Hourly: 65', '65'],
  ['Managed five people and wants $140k', '140'],
  ['INR 12,00,000 per annum', '12'],
  ['£550 a day', '550'],
  ['85.000 € p.a.', '85'],
  ['$135k base', '135'],
  ['65 on W2', '65'],
  ['She is looking for $135,000', '135'],
  ['Her rate is 65', '65'],
  ['wants 135k', '135'],
  ['sixty-five dollars an hour', 'sixty'],
  ['would do 72.50', '72'],
  ['fine with $88', '88'],
  ['She is at 72.50 today', '72'],
  ['On 88 now', '88'],
  ['$128,000 suits her, and she grew revenue', '128'],
  ['£65k + bonus', '65'],
  ['65k basic', '65'],
  ['550pd', '550'],
  ['Billed $800/day as a freelancer', '800'],
  ['$140k perm or $75 contract', /140|75/],
  ['70/hour or 140k', '140'],
  ['$70 works for her', '70'],
  ["She'd take 140", '140'],
  ['She earned $140k managing a team', '140'],
  ['She is targeting $150k as a sales manager', '150'],
  ['Will move for $150k', '150'],
  ['Would take $140k for a sales role', '140'],
  ['Sales lead on $140k', '140'],
  ['Reduced her ask to $140k', '140'],
  ['Min $140k', '140'],
  ['Led five people, $9,000/month', '9'],
  ['Rate is negotiable around 70', '70'],
  ['€600/Tag', '600'],
  ['Gehaltsvorstellung: 85.000', '85'],
  ['Желаемая зарплата: 250 000 руб.', '250'],
  ['Lars, 30 40 50 60', '40'],
  ['20 -- 19 -- 20 -- 20', '19'],
  ['github/bobray84', 'bobray'],
  ['in/janeo', 'janeo'],
];

const HARMLESS = [
  'ASP.NET, VB.NET/C#, Akka.NET and .NET 8',
  'Node.js/React, Vue.js, Socket.io/Redis, setup.py, README.md',
  'Engineer at Amazon.com and Trellis.io',
  'Engineer @ Northwind, then Lead @Northwind',
  'B.Tech, M.Sc, B.Com, Ph.D.',
  '2015-2018 2018-2021',
  '01/2016 - 03/2021',
  '03.2016 – 11.2021',
  '2016-03-01 - 2021-11-30',
  'GPA 3.85 2011 - 2015',
  '2016 - 2021 State Street',
  'Java 8/11/17/21, Windows Server 2008/2012/2016',
  'Oracle 11.2.0.4 and build 10.0.19041',
  'ISO 9001-2015, NIST 800-53, CVE-2021-44228',
  'Saved $200k per year',
  'Grew revenue from $1.2M to $4,500,000',
  'Managed a $750,000 budget',
  'Served 1,200,000 users and 2500000 requests a day',
  'Scaled to 1 000 000 accounts and 500-1000 stores',
  'Conversion rate: 35%',
  'Win-rate: 40%',
  'Requisition REQ20418877',
  'Cut cloud spend by $40/hr',
  'Led 12 Google Drive migrations with System.IO',
  'Cut the error rate by 40% for a customer base of 40k users',
  'Built payroll and salary reports for 3,000 employees',
  'Looking for a team of 12 engineers',
  'On call 24/7, with a 4 hr response',
  'Led the team.Design reviews followed',
  'Sign in/sign up with @Transactional and GitHub Actions',
  'Jane Okafor is good at dot net',
  'Ran $30k/month ad campaigns',
  'Planned $30k/month in ad buys',
  'Owned a $500k per year vendor contract',
  'Won a $300k contract and a $50k bonus pool for the team',
  'Projects of up to $500k',
  'Worked 12 PD shifts, targeting 40k users',
  'Found $90k in duplicate payments',
  'GitHub/Jira, LinkedIn/Indeed',
  'Facebook: Senior Engineer',
  'Engineer at Yahoo, on Node.js at Yahoo and Office365 (Outlook)',
  'Teams: platform, payments',
  'Outlook | Office365 | Slack',
  'Handled 250,500,125 rows',
  'Wrote C#.NET and F#.Data services',
  'A single point of contact at Acme, period',
  'Engineer at Stripe. Net revenue doubled',
];

it.each(PRIVATE)('removes %j', (written, secret) => {
  expect(redact(written)).not.toMatch(secret);
  expect(redact(written)).toContain('[removed]');
});

it.each(HARMLESS)('keeps %j', (text) => expect(redact(text)).toBe(text));

it('removes anything private between any harmless lines, which it keeps', () => {
  const harmless = fc.constantFrom(...HARMLESS);
  const property = fc.property(harmless, fc.constantFrom(...PRIVATE), harmless, (first, [written], last) => {
    expect(redact([first, written, last].join('\n\n'))).toBe([first, redact(written), last].join('\n\n'));
  });
  fc.assert(property, { seed: 17, numRuns: 1500 });
});

it('leaves no digit of a phone, however it is grouped and whatever stands around it', () => {
  const phone = fc
    .tuple(
      fc.constantFrom('', '+', '+ ', '00'),
      fc.array(fc.stringMatching(/^[3-9][1-9]{1,3}$/), { minLength: 3, maxLength: 5 }),
      fc.constantFrom('', ' ', '-', '.', ' - ', '–', '\u00a0', '\u2011', ') '),
    )
    .filter(([, groups]) => groups.join('').length >= 10)
    .map(([prefix, groups, gap]) => prefix + groups.join(gap));
  const word = fc.constantFrom('', 'Referee ', 'M:', '(', 'Dallas | ', '\n', ', thanks', ').');
  fc.assert(
    fc.property(word, phone, word, (before, number, after) => {
      expect(redact(before + number + after)).not.toMatch(/\d/);
    }),
    { seed: 17, numRuns: 1000 },
  );
});

it('leaves no part of an email, however it is spelled', () => {
  const word = fc.stringMatching(/^zq[a-z]{2,8}$/);
  const at = fc.constantFrom('@', ' @ ', ' [at] ', '(at)', ' AT ', '{at}', '_at_');
  const dot = fc.constantFrom('.', ' dot ', '[dot]', ' (dot) ', ' . ', '[.]');
  const ending = fc.constantFrom('com', 'org', 'de', 'io', 'consulting');
  fc.assert(
    fc.property(word, dot, word, at, word, dot, ending, (...parts) => {
      expect(redact(`Write to ${parts.join('')} today.`)).toBe('Write to [removed] today.');
    }),
    { seed: 17, numRuns: 1000 },
  );
});

it('gives a resume by section, without its contact block, referees and personal details', () => {
  const resume = `JANE OKAFOR
Dallas, TX | Email: jane@example.com | (214) 555-0142
b o b @ e x a m p l e . c o m

EXPERIENCE
Engineer, Northwind\t2016 - 2021
• Moved billing to ASP.NET; see bobray.dev for more
Rate: $65/hr

PERSONAL DETAILS
Date of birth: 4 May 1990

REFERENCES
Bob Ray, Director
bob@example.com`;
  expect(cleanResume(resume, 'Jane Okafor', redact)).toEqual([
    { heading: '', lines: ['Dallas, TX'] },
    {
      heading: 'EXPERIENCE',
      lines: ['Engineer, Northwind\t2016 - 2021', '• Moved billing to ASP.NET; see [removed] for more'],
    },
  ]);
});
