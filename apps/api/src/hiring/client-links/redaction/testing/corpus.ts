// Fictional, model-written lines of resumes and write-ups in five languages. ¶ is a line break.

/** What is in «» must go. */
export const PRIVATE_LINES = `
Hoping for «120k»+
«135k»+ ideally
Ana is after something north of «140k»
Strong closer who grew sales and would sign at «150K»
She wants «one hundred and twenty thousand» a year
Currently on «ninety-five grand»
He asked for «eighty five» an hour
Salary: «open, but not below six figures»
Day rate «650» outside IR35
Would relocate for «145,000»
Her floor is «130»
Bill her at «95»/h
Take-home of «4,200» a month at present
Pay expectations - «110 to 125»
Previous employer paid her «98000»
Money: «125» or so
Managed a $2M budget and earns «160k»
He'd move for «£70k» and a car
Last drawn «22 lakhs»
Desired Compensation (USD) ........ «140000»
Gehaltsvorstellung «78.000» EUR brutto
Mein Gehaltswunsch liegt bei «achtzigtausend» Euro
Stundensatz «95»,- zzgl. MwSt.
Jahresbrutto: «82» T€
Verfügbar ab Mai, «85 TEUR» p.a.
Sie verdient derzeit «5.400» im Monat
Honorar: «nach Absprache, ab 900»
Zielgehalt «90k» plus Firmenwagen
Vergütung¶«72.000»
Prétentions salariales : «45-50» K€
TJM «550» HT
Rémunération souhaitée «quarante-cinq mille» euros
Elle vise «52k» fixe + variable
Salaire actuel de «3 200» net par mois
Disponible en freelance à «600» par jour
Package «58 000» brut annuel
Pretensión salarial: «32.000» brutos anuales
Aspiración salarial «cuatro millones» de pesos
Cobra «35» la hora
Busca unos «45 mil» al año
Expectativa económica: «38.000 - 42.000»
Sueldo actual «2.100» netos en 14 pagas
Tarifa «280»/jornada
Pretensão salarial: R$ «12.000»,00
Remuneração atual de «oito mil» reais
Valor hora «120» PJ
Ganha «9.500» por mês como CLT
Último salário «7,5 mil»
Aceita proposta a partir de «15k»
Call «214|555|0188»
«214 555 O188»
«2l4-555-0l88»
Best on «469_555_0123» evenings
«972 ; 555 ; 0147»
«817+555+0166»
Cell «(469) 555 - O1 2 3»
«+l (312) 555-0l77»
Text her: «312, 555, 0177»
Her number is «three one two, five fifty-five, oh one seventy-seven»
«312=555=0177»
«646'555'0111»
Tel. «030 / 23 12 50 - 17»
Mobil «O171 392 OO 45»
Erreichbar unter «0171|3920045»
Festnetz: «2015 2019»
«null eins sieben eins drei neun zwei null null vier fünf»
Tél : «06 39 98 l2 34»
Joignable au «zéro six trente-neuf quatre-vingt-dix-huit douze trente-quatre»
Port. «06,39,98,12,34»
Móvil «612·34·56·78»
Tfno. «91 200 30 00»
Llámame al «seis doce treinta y cuatro cincuenta y seis setenta y ocho»
«600 100 200»
Celular «(11) 9 8765-432l»
Telemóvel «912 000 000»
Zap «11 | 98765 | 4321»
Fone «nove oito sete seis cinco quatro três dois um»
Ring «20 19 20 20» after six
«zorba@ example .com»
«zorba @example. com»
«zorba.quill @ example»
«zorba©example.com»
«zorba@examp1e,corn»
«zorba(at)example(dot)c0m»
E-Mail: «zorba quill example de»
«zorba [ät] example [Punkt] de»
«zorba Klammeraffe example Punkt de»
Courriel : «zorba chez example point fr»
«zorba (arobase) example.fr»
«zorba point quill arobase example point fr»
Correo: «zorba arroba example»
«zorba guion bajo quill arroba example punto es»
«zorba arroba example ponto com ponto br»
Email «zorbaQexample.com»
Write to «zorba -at- example -dot- org»
«zorba_77 @ hotmail . fr»
«zorba.¶quill@example.com»
«zorba.quill¶@example.com»
Reach her at «l i m a b e a n 7 @ post»
She goes by «limabean7» on most sites
«linkedin. com/in/ zorba-quill»
«Iinkedin.com/in/zorba-quill»
«www. zorba .dev»
«linkedin com in zorba-quill»
Xing-Profil: «Zorba_Quill»
Site perso : «zorba point fr»
Portafolio: «behance zorbaq»
Página pessoal «zorba ponto com ponto br»
«https ://zorba .example/cv»
Find her as «quiet fox» on GitHub
Perfil do LinkedIn: «zorba quill»
Webseite: «zorba punkt de»
«github .com /zorbaq»
Anschrift: «Am Lindenhof 3, 50667» Köln
Adresse : «8 bis impasse des Lilas»
Dirección: «C/ Mayor 14, 3ºB»
Endereço: «Av. Paulista, 1578, apto 42»
Domicilio: «Paseo del Prado 12»
Geburtsdatum: «04.05.1990»
Né le «4 mai 1990» à Lyon
Estado civil: «casada»
Data de nascimento: «04/05/1990»
Date of birth: «4 May 1990»
DNI: «12345678Z»
Settled on «72,50» last time
We said «128 000» and she agreed
«7 2 . 5 0» works
Phone: «214-555-¶0142»
«120k»+
«$12Ok»
«1.2 lakh» per month
She wants «2000» a month
Sueldo de «2000»
Sales manager, «$140k»
Sales «$140k» OTE
Thinking «120k» gets it done
«120K» Dallas or remote
Java Developer «120K» Remote
Java Developer «65»/hr
«85.000» Brutto im Jahr
Wunsch: «85.000» Jahresgehalt
«45 000» euros annuels
«30.000» al año
Needs «6 figures»
wants low «six figures»
«60ph»
«65 an hr»
Rate «65»ish
W2 «60», C2C «70»
«4,5 millones» de pesos
Pide «4 millones»
«214x555x0188»
«214 555 01 88» users
«(214) 555»¶«0188»
«214-555-2019»
«0171 2019 2020»
«+49 171 2019 2020»
«612,345,678»
«98765,43210»
«zorba»＠«example»
«zorba» at «example» . «com»
Contact: «ask for Zorba at the front desk»
Got a raise in 2019 to «120k»
Her rate is «65» depending on travel
Recent projects: «£600»/day
Currently in sales «£45k» plus commission
Was raised to «$98,000» in March
Your budget of «$150k» suits her
Her previous salaries were «60k» and «72k»
Campinas - SP «(19) 95555-0134»
`;

/** Resumes, in which what is in «» must go and the employer must stay. */
export const PRIVATE_SECTIONS = `
BERUFSERFAHRUNG¶Entwicklerin bei Nordwind¶¶Persönliche Angaben¶«Verheiratet, zwei Kinder»
EXPÉRIENCE¶Développeuse chez Nordwind¶¶RÉFÉRENCES¶«Paul Girard, directeur»
EXPÉRIENCE¶Développeuse chez Nordwind¶¶Informations personnelles¶«Mariée, deux enfants»
EXPERIENCIA¶Analista en Nordwind¶¶Referencias personales¶«Pablo Ortega, gerente»
EXPERIÊNCIA¶Analista na Nordwind¶¶Referências profissionais¶«Paulo Souza, diretor»
EXPERIÊNCIA¶Analista na Nordwind¶¶Informações pessoais¶«Brasileira, solteira»
EXPERIENCE¶Engineer at Nordwind¶¶REFERENCES¶«Bob Ray was my manager for years and will gladly speak»
EXPERIENCE¶Engineer at Nordwind¶¶ÉTAT CIVIL¶«Célibataire»
EXPERIENCIA¶Analista en Nordwind¶¶Información de contacto¶«Barrio Lastarria»
BERUFSERFAHRUNG¶Entwicklerin bei Nordwind¶¶Kontaktdaten¶«Hinterhaus links»
BERUFSERFAHRUNG¶Entwicklerin bei Nordwind¶¶Referenzen¶«Herr Vogel, Nordwind-Vorstand»
EXPERIENCE¶Engineer at Nordwind¶Reference: «Bob Ray, Director»
«34 ans», permis B¶¶EXPÉRIENCE¶Développeuse chez Nordwind
`;

/** These must stay whole. */
export const HARMLESS_LINES = `
Senior Engineer, 03/2018 - 11/2022
2014–2018, 2018–2021, 2021–present
Java 8, 11, 17, 21 and Spring Boot 3.2.1
Led a team of 14 across 3 sites
Managed a $2.5M budget
Managed an annual budget of $750,000
ASP.NET Core, Node.js, Vue.js and Next.js
Raised uptime from 99.5% to 99.99%
RN licence 2012, renewed 2016, 2020, 2024
Supported 40k users on 1,200 servers
Windows Server 2012 R2 / 2016 / 2019
Cut build time from 45 to 12 minutes
PCI DSS 4.0, ISO 27001 and SOC 2
Administered the 401k plan
Built email campaigns for 2 million subscribers
Mobile: iOS, Android, React Native
Phone support for 300 customers a day
Designed the pay run for 5,000 staff
Angular 2-17, Python 2.7/3.11
GPA 3.8/4.0, class of 2015
Worked at Nordwind from 2015 to 2019
Edited 4K video and 1080p streams
Ports 80, 443 and 8080
Handled 120 calls per day
Won 3 of 4 bids in 2021
Ten years in retail, two as a manager
Contact centre lead for 45 agents
Increased conversion rate by 18% in 6 months
Tested on HTTP 200, 404 and 500 replies
Web: HTML5, CSS3, TypeScript
01.04.2016 – 30.09.2021 Softwareentwicklerin
Führung eines Teams von 12 Mitarbeitern
Budgetverantwortung 1,5 Mio. €
Umsatz um 25 % gesteigert
SAP R/3, S/4HANA 2021, Note 1,7
Betreuung von 15.000 Kunden
Führerschein Klasse B seit 2009
Lohn- und Gehaltsabrechnung für 400 Mitarbeiter
Zwei Jahre Erfahrung mit ASP.NET und Node.js
De janvier 2017 à mars 2020 chez Nordwind
Encadrement d'une équipe de 8 personnes
Gestion d'un budget de 300 k€
Taux de conversion : +12 %
Bac+5, mention bien, 2014
Point de contact pour 25 000 utilisateurs
Mise en place d'un réseau neuf sur trois sites
Permis B depuis 2011
Enero 2016 - diciembre 2020, Madrid
Lideré un equipo de 20 personas
Presupuesto gestionado de 2 millones de euros
Reducción de costes del 30 %
Atención a más de 10.000 clientes
Nota media 8,5 sobre 10
Colegiada desde 2013
Desarrollo móvil con Kotlin 1.9
Jan/2018 a Dez/2022, São Paulo
Gestão de equipe com 15 pessoas
Orçamento de R$ 3 milhões
Aumento de 40% nas vendas em dois anos
Migração de 120 mil registros
CRM ativo desde 2010
Experiência com .NET 6 e Node.js 18
Um dos três líderes do projeto
Senior Engineer, 2016 - 2021 | 150 staff
Jan 15, 2019 - March 30, 2021
Sept 2018 – Sept 2019
15 March 2019 to 30 June 2021
Summer '19, class of '21
Fortune 500 clients and Office 365
Cared for up to 30 patients on a 36-bed unit
Ranked 23 of 400
Grew the team from 12 to 45
Raised NPS from 31 to 58
Scored 780 on the GMAT
Reduced latency from 800 ms to 120ms
Served 10k+ daily active users
Processed 50,000 transactions per day
Processed 2M events/day
Achieved 120% of a $900k quota
Closed $450K in new business
Managed budgets of $200k-$500k
Responsible for a budget of €350,000
Budget von 500.000 € verantwortet
Presupuesto de 400.000 €
802.11ac, IPv6, x86-64, ES2015, S3, EC2
Python 3.10, 3.11, 3.12
Java 6, 7, 8, 11, 17, 21
Dallas, TX 75201
Series 7 and 63 licences
Over 15 years of experience
15+ years in IT
Mehr als 20 Jahre Erfahrung
Más de 15 años de experiencia
Plus de 20 ans d'expérience
Compensation Analyst\t2019 - 2021
Email marketing, SEO
Contact Center Manager
Cell culture, PCR
Senior Engineer @ Google
Grade: 85/100
Available from 15/03
Twenty direct reports
3M, 7-Eleven, 84 Lumber, Studio 54
Notice period: 30 days
Shifts 7am-7pm, 40 hours a week
Un des trois responsables
Once a week I ran training
A 360 review for 25 managers
sept/2019 - dez/2022
Up 20 per cent on MIL-STD-810 tests
Compensation 2019 - 2021
Ali Cem
Ran payroll for 300 employees and wages for 20 sites
Led ISO 27001:2013 audits
Cisco 2960, 3750, 4500, 6509
Coded CPT 99213, 99214, 99215
Prepared Forms 1040, 1065, 1120 and 1099
US Patent 10,452,118
Worked 0700-1900 and 1900-0700
ED with 90,000 annual visits
Administered the 401(k) and 403(b) plans
Clients with turnover from £500k to £80m
Average deal size $85k
Sold homes priced at $350,000
Leitung von Projekten bis 500 T€
Gestion de la paie de 300 salariés
She is looking for a team of 100 or more
`;
