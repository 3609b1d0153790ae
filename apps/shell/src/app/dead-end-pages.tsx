import { Button } from '@mui/material';
import { EmptyState } from '@sourcedesk/ui';
import { Compass, Lock, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { PageTitle } from './page-title';
import { LANDING_PATH } from './paths';

function DeadEnd({ title, hint, icon }: { title: string; hint: string; icon: LucideIcon }): ReactNode {
  return (
    <EmptyState isPageTitle icon={icon} title={title} hint={hint}>
      <PageTitle title={title} />
      <Button variant="contained" component={Link} to={LANDING_PATH}>
        Go to the start page
      </Button>
    </EmptyState>
  );
}

export function NotFoundPage(): ReactNode {
  return (
    <DeadEnd icon={Compass} title="Page not found" hint="The page you are looking for does not exist." />
  );
}

export function AdminsOnlyPage(): ReactNode {
  return (
    <DeadEnd icon={Lock} title="For admins only" hint="Ask an admin if something here needs to change." />
  );
}
