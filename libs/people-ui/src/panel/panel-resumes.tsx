import { Alert, Box, Typography } from '@mui/material';
import { useServiceUrl } from '@sourcedesk/api-client';
import {
  CLEANED_LABELS,
  countOf,
  findMatches,
  type BooleanQuery,
  type PersonDetails,
  type ResumeTexts,
} from '@sourcedesk/contracts';
import { ErrorNotice, ExternalLink, formatDate, Hint, joinWithDots, Loading } from '@sourcedesk/ui';
import type { ReactNode } from 'react';
import { Highlighted } from '../search/highlighted';

export interface Loaded<Data> {
  currentData?: Data;
  error?: unknown;
  refetch: () => unknown;
}

interface PanelResumesProps {
  resumes: Loaded<ResumeTexts>;
  files: PersonDetails['resumes'];
  query: BooleanQuery | null;
}

export function PanelResumes({
  resumes: { currentData, error, refetch },
  files,
  query,
}: PanelResumesProps): ReactNode {
  const apiUrl = useServiceUrl();
  if (error) return <ErrorNotice error={error} onRetry={refetch} />;
  if (!currentData) return <Loading />;
  if (currentData.isWithheld)
    return (
      <Alert severity="info" role="note">
        This person is marked Do not contact, so their resume is withheld.
      </Alert>
    );
  if (currentData.resumes.length === 0) return <Hint>No resume is on file.</Hint>;

  return currentData.resumes.map(({ fileId, text, isCut }, index) => {
    const file = files.find((each) => each.fileId === fileId);
    const matches = query ? findMatches(text, query).length : 0;
    return (
      <Box component="section" key={index} sx={{ borderTop: 1, borderColor: 'divider', pt: 2 }}>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'baseline', columnGap: 1.5, mb: 1.5 }}>
          <Typography variant="h2" component="h3">
            {index === 0 ? 'Resume' : 'Earlier resume'}
          </Typography>
          <Hint sx={{ mr: 'auto' }}>
            {joinWithDots(
              file && formatDate(file.uploadedAt),
              file?.isByOcr ? 'Read by OCR' : null,
              matches > 0 ? countOf(matches, 'match', 'matches') : null,
            )}
          </Hint>
          {file?.path && (
            <Hint>
              <ExternalLink href={apiUrl(file.path)}>
                {file.cleanedBecause ? 'Open the cleaned copy' : 'Open the file'}
              </ExternalLink>
            </Hint>
          )}
        </Box>
        {file?.cleanedBecause && <Hint sx={{ mb: 1.5 }}>{CLEANED_LABELS[file.cleanedBecause]}.</Hint>}
        <Box sx={{ typography: 'body2', lineHeight: 1.6, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          <Highlighted text={text} query={query} field="profile" />
        </Box>
        {isCut && <Hint sx={{ mt: 1 }}>The rest is in the file.</Hint>}
      </Box>
    );
  });
}
