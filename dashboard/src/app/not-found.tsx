import { Button, EmptyState, Page } from '../ui';

export default function NotFound() {
  return (
    <Page title="Page not found" eyebrow="Error 404" narrow>
      <EmptyState
        title="There is nothing at this address"
        action={
          <Button href="/" variant="primary">
            Go to the games
          </Button>
        }
      >
        Check that the whole link was copied, or ask whoever sent it for a new one.
      </EmptyState>
    </Page>
  );
}
