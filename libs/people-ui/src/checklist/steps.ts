import type { Checklist, ChecklistStep } from '@sourcedesk/contracts';

export interface Step {
  key: ChecklistStep;
  title: string;
  text: string;
  /** The label of the link that leads to it. */
  action: string;
  /** A path, or else a tab of the user's job. */
  place: `/${string}` | 'suggestions' | 'pipeline';
}

/** From an empty pool to a first placement, with no outside account. */
export const STEPS: Step[] = [
  {
    key: 'people',
    title: 'Add candidates',
    text: 'Bring spreadsheets and resumes, or try it with fictional people that you can remove later.',
    action: 'Import a file',
    place: '/talent-pool/import',
  },
  {
    key: 'job',
    title: 'Add a job',
    text: 'Its advert fills in the job, and finds who fits in your pool.',
    action: 'Paste a job',
    place: '/jobs?new',
  },
  {
    key: 'shortlist',
    title: 'Shortlist someone',
    text: 'Say Yes to those who fit.',
    action: 'See who fits',
    place: 'suggestions',
  },
  {
    key: 'call',
    title: 'Log a call',
    text: 'Tick their card, and choose Log call.',
    action: 'Open the pipeline',
    place: 'pipeline',
  },
  {
    key: 'submit',
    title: 'Submit them',
    text: 'Drag their card to Submitted, or use its menu.',
    action: 'Open the pipeline',
    place: 'pipeline',
  },
  {
    key: 'answer',
    title: 'Get the client’s answer',
    text: 'Choose Client link, and send it. To try it, open it yourself and answer.',
    action: 'Open the pipeline',
    place: 'pipeline',
  },
  {
    key: 'place',
    title: 'Place them',
    text: 'Move their card to Placed, and note the fee.',
    action: 'Open the pipeline',
    place: 'pipeline',
  },
  {
    key: 'report',
    title: 'Read the report',
    text: 'It shows how far people got, and what that earned.',
    action: 'Open the report',
    place: '/reports/outcomes',
  },
];

/** A step that was passed over, such as the call, does not hold up the rest. Nothing goes without people. */
export function nextStepOf({ done }: Checklist): Step | undefined {
  if (!done.includes('people')) return STEPS[0];
  return STEPS[STEPS.findLastIndex(({ key }) => done.includes(key)) + 1];
}

export function pathOf({ place }: Step, { jobOrderId }: Checklist): string {
  if (place.startsWith('/')) return place;
  return jobOrderId ? `/jobs/${jobOrderId}?tab=${place}` : '/jobs';
}
