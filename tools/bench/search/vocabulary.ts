const list = (text: string): string[] => text.split(/,\s*/);

/** `share` is the trade's weight in the pool. Within a list, earlier entries are more common. */
export const TRADES = [
  {
    share: 35,
    titles: list(
      'Software Engineer, Java Developer, Data Engineer, Data Analyst, Product Manager, Engineering Manager',
    ),
    skills:
      list(`SQL, Java, Python, AWS, JavaScript, Spring Boot, React, Docker, Machine Learning, Kubernetes, Kafka,
      C++, Power BI, Hibernate, Terraform, Snowflake, Rust, Haskell`),
  },
  {
    share: 25,
    titles: list(
      'Sales Manager, Account Executive, Marketing Manager, Sales Representative, Project Manager',
    ),
    skills:
      list(`Salesforce, Negotiation, Excel, Business Development, Customer Service, Forecasting, HubSpot,
      Cold Calling, SEO, Marketo`),
  },
  {
    share: 15,
    titles: list('Registered Nurse, Medical Assistant, Nurse Practitioner, Physical Therapist, Pharmacist'),
    skills: list(
      'Patient Care, BLS, Epic, ICU, Triage, Phlebotomy, Telemetry, Wound Care, Oncology, Dialysis',
    ),
  },
  {
    share: 13,
    titles: list('Accountant, Financial Analyst, Project Manager, Controller, Payroll Specialist, Auditor'),
    skills: list('Excel, GAAP, QuickBooks, Budgeting, SAP, Accounts Payable, SQL, NetSuite, Hyperion'),
  },
  {
    share: 12,
    titles: list('Warehouse Associate, Operations Manager, Truck Driver, Electrician, Welder, Machinist'),
    skills: list(
      'Forklift, Inventory, OSHA, Customer Service, Lean Manufacturing, Six Sigma, CNC, Millwright',
    ),
  },
];

/** The head of the vocabulary, by falling frequency. Made-up words form its long tail. */
export const COMMON_WORDS =
  `and the to of in for with a on team management experience using data project business new by
  development as customer system managed process support work developed design service sales all that including from
  application led client years quality analysis training reports systems skills manager responsible across performance
  operations created technical company products planning multiple improved through implemented maintained testing
  provided daily production staff software program teams requirements solutions tools communication projects
  within marketing customers engineer increased services reporting compliance developing designed built senior
  strategy financial leadership time research internal procedures standards learning reduced delivery care
  coordinated safety budget accounts reviews vendors goals annual issues users developer documentation`.split(
    /\s+/,
  );

export const SENIORITY = ['', '', '', 'Senior ', 'Senior ', 'Lead ', 'Junior ', 'Intern '];

export const LOCATIONS =
  `New York, NY; Los Angeles, CA; Chicago, IL; Dallas, TX; Houston, TX; Atlanta, GA; Boston, MA;
  Seattle, WA; Toronto, ON; Phoenix, AZ; Austin, TX; Denver, CO; Miami, FL; San Jose, CA; Plano, TX; Philadelphia, PA;
  Charlotte, NC; Columbus, OH; Irving, TX; Portland, OR; Minneapolis, MN; Detroit, MI; Tampa, FL; Newark, NJ;
  Pune, India; Nashville, TN; Raleigh, NC; Fort Worth, TX; Vancouver, BC; Pittsburgh, PA`.split(/;\s*/);
