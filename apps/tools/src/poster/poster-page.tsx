import { Box, Stack } from '@mui/material';
import { useSessionUser, useSignInLink } from '@sourcedesk/auth';
import { BusyButton, Form, Page, Section, SignInPrompt, useFormWithDraft } from '@sourcedesk/ui';
import { Sparkles } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { BackgroundChoice } from './background-choice';
import { FailureNotice } from './failure-notice';
import { PosterActions } from './poster-actions';
import { PosterFields } from './poster-fields';
import { PosterPreview } from './poster-preview';
import { DEFAULT_VALUES, type PosterValues } from './poster-values';
import { useLogo } from './use-logo';
import { usePoster } from './use-poster';
import { usePosterSetup } from './use-poster-setup';

interface Run {
  /** How many variations to move on. Generating again after an edit keeps the design. */
  step: 0 | 1;
  withModel: boolean;
}

export default function PosterPage(): ReactNode {
  const form = useFormWithDraft('poster', DEFAULT_VALUES);
  const logo = useLogo();
  const { model, paintsByDefault = true } = usePosterSetup();
  const { made, isGenerating, failure, generate } = usePoster();
  const [usesModel = paintsByDefault, setUsesModel] = useState<boolean>();
  const [lastRun, setLastRun] = useState<Run>({ step: 0, withModel: true });
  const [preview, setPreview] = useState<HTMLElement | null>(null);
  const user = useSessionUser();
  const signIn = useSignInLink();
  const navigate = useNavigate();

  async function run(values: PosterValues, { step, withModel }: Run): Promise<void> {
    const chosen = logo.demand();
    if (!chosen || isGenerating) return;
    if (!user) return navigate(signIn.to, { state: signIn.state });
    setLastRun({ step, withModel });
    setUsesModel(withModel);
    // On a phone the preview is below the form.
    preview?.scrollIntoView({ block: 'nearest', behavior: 'smooth' });
    const last = made?.poster.variation;
    const fields = {
      variation: last === undefined ? undefined : last + step,
      background: withModel ? undefined : 'template',
    };
    return generate(values, { fields, logo: chosen });
  }
  const submit = (next: Run): void => void form.handleSubmit((values) => run(values, next), logo.demand)();
  const isPainting = Boolean(model) && lastRun.withModel;

  return (
    <Page title="AI Job Poster Generator" description="Turn a job into a picture that is ready for LinkedIn.">
      <SignInPrompt>Sign in to generate a poster. What you have typed is kept.</SignInPrompt>
      <Box
        sx={{
          display: 'grid',
          gap: 2,
          alignItems: 'start',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 6fr) minmax(0, 5fr)' },
        }}
      >
        <Section title="Job Details">
          <Form
            noValidate
            form={form}
            onSubmit={(values) => run(values, { step: 0, withModel: usesModel })}
            onInvalid={logo.demand}
          >
            <Stack spacing={2}>
              <PosterFields logo={logo} />
              <BackgroundChoice usesModel={usesModel} onChange={setUsesModel} />
              <BusyButton
                type="submit"
                variant="contained"
                size="large"
                startIcon={<Sparkles />}
                isBusy={isGenerating}
              >
                {isGenerating ? 'Generating...' : 'Generate Poster'}
              </BusyButton>
            </Stack>
          </Form>
        </Section>
        <Box ref={setPreview} sx={{ position: { md: 'sticky' }, top: 72, scrollMarginTop: 72 }}>
          <Section title="Preview">
            <Stack spacing={1.5}>
              {failure && (
                <FailureNotice
                  message={failure.message}
                  onRetry={() => submit({ ...lastRun, withModel: usesModel })}
                  onUseTemplate={
                    isPainting && !failure.isAboutInput
                      ? () => submit({ ...lastRun, withModel: false })
                      : undefined
                  }
                />
              )}
              <PosterPreview
                made={made}
                isGenerating={isGenerating}
                isSlow={isPainting || model === undefined}
              />
              {made && (
                <PosterActions
                  made={made}
                  isGenerating={isGenerating}
                  onRegenerate={() => submit({ step: 1, withModel: usesModel })}
                />
              )}
            </Stack>
          </Section>
        </Box>
      </Box>
    </Page>
  );
}
