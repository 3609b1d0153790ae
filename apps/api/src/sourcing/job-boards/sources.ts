import {
  CRITERION_LABELS,
  type BoardSource,
  type CampaignCriteria,
  type JobBoard,
} from '@sourcedesk/contracts';
import { recencyDaysOf } from '../campaigns/to-pool-search';
import type { Services } from '../../platform/services';
import { actorSource } from './actors/actor-source';
import { findActor } from './actors/actor-store';
import { careerBuilder } from './partners/career-builder';
import { dice } from './partners/dice';
import { monster } from './partners/monster';
import { resumeLibrary } from './partners/resume-library';
import { peopleDataLabs } from './pdl/people-data-labs';
import type { PeopleSource } from './people-source';

/** Indeed and ZipRecruiter have no search API. */
export const PARTNERS: Partial<Record<JobBoard, PeopleSource>> = {
  monster,
  dice,
  'career-builder': careerBuilder,
  'resume-library': resumeLibrary,
  juicebox: peopleDataLabs,
};

const POOL: BoardSource = {
  kind: 'pool',
  label: 'Talent pool',
  experimental: false,
  cost: null,
  problem: null,
  unfiltered: [],
};

/** The board's actor if one is switched on, else its partner API if that is set up. Undefined means the pool. */
export async function chooseSource(services: Services, board: JobBoard): Promise<PeopleSource | undefined> {
  const actor = await findActor(services, board);
  if (actor?.isEnabled) return actorSource(board, actor);
  const partner = PARTNERS[board];
  return partner && (await services.vendors.setupOf(partner.vendor)).isSetUp ? partner : undefined;
}

export async function describeSource(services: Services, board: JobBoard): Promise<BoardSource> {
  const source = await chooseSource(services, board);
  if (!source) return POOL;
  const { vendor, label, cost, unfiltered, actor } = source;
  const { isSetUp } = await services.vendors.setupOf(vendor);
  return {
    kind: actor ? 'actor' : 'partner',
    label,
    cost,
    unfiltered,
    experimental: Boolean(vendor.experimental),
    problem: isSetUp ? null : `This board is set to use an actor, but ${vendor.label} is not set up.`,
  };
}

/** Names the fields that were filled in and will have no effect. */
export function unfilteredNotes({ unfiltered }: PeopleSource, criteria: CampaignCriteria): string[] {
  const ignored = unfiltered.filter((name) => {
    if (name === 'activeWithin' || name === 'cvLastUpdated') return criteria[name] && recencyDaysOf(criteria);
    if (name === 'radiusMiles') return criteria.location;
    return criteria[name];
  });
  const labels = new Intl.ListFormat('en-GB').format(ignored.map((name) => CRITERION_LABELS[name]));
  return labels ? [`Not filtered on ${labels}, which this source cannot do.`] : [];
}
