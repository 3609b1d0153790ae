import { Button } from '@mui/material';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';

export function ListLinks({ otherList }: { otherList: { to: string; label: string } }): ReactNode {
  return (
    <>
      <Button variant="outlined" component={Link} to={otherList.to}>
        {otherList.label}
      </Button>
      <Button variant="contained" startIcon={<Plus />} component={Link} to="/linkedin/create">
        New Campaign
      </Button>
    </>
  );
}
