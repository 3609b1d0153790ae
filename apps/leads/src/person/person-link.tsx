import { Link } from '@mui/material';
import type { Person } from '@sourcedesk/contracts';
import { PersonTags } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';

type Named = Pick<Person, 'id' | 'name' | 'isSample' | 'doNotContact'>;

export const nameOf = ({ name }: Pick<Person, 'name'>): string => name || 'Name unknown';

export function PersonLink({ person, children }: { person: Named; children?: ReactNode }): ReactNode {
  return (
    <>
      <Link component={RouterLink} to={`/talent-pool/${person.id}`}>
        {children ?? nameOf(person)}
      </Link>
      <PersonTags {...person} />
    </>
  );
}
