export interface PeopleTables {
  people: { id: number };
}
