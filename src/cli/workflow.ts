interface WorkflowFacts {
  defaultBranch: string;
  /** From the top of the repository; empty at the top itself. */
  directory: string;
  /** The predictions are ignored by git, so a step must make them. */
  needsPredictionStep: boolean;
}

const PREDICTION_STEP = `      - name: Make the predictions
        run: |
          echo "Replace this step with the one that writes your predictions." >&2
          exit 1
`;

const UPLOAD_STEP = `      - name: Keep report.html and the candidate baseline
        # This version of upload-artifact does not run on GitHub Enterprise Server.
        if: >-
          !cancelled() && steps.gate.outputs.report-dir &&
          (github.server_url == 'https://github.com' || endsWith(github.server_url, '.ghe.com'))
        continue-on-error: true
        uses: actions/upload-artifact@v7
        with:
          name: seg-eval
          path: \${{ steps.gate.outputs.report-dir }}
`;

/** A required check goes by its job's name alone, so each folder's job needs its own. */
export const jobName = (directory: string): string => `seg-eval${directory && `-${directory.replace(/\W+/g, '-')}`}`;

/** Every folder's workflow has the same name, which is the one that the recipe for forks waits for. */
export const workflowText = ({
  defaultBranch,
  directory,
  needsPredictionStep,
}: WorkflowFacts): string => `name: Segmentation

on:
  pull_request:
    # Adding or removing the accept-regression label runs the check again.
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
  push:
    branches: [${JSON.stringify(defaultBranch)}]

permissions:
  contents: read
  pull-requests: write

jobs:
  ${jobName(directory)}:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
${needsPredictionStep ? PREDICTION_STEP : '      # If CI makes the predictions, do that here.\n'}      - id: gate
        uses: org/seg-eval-action@v1
${directory && `        with:\n          working-directory: ${JSON.stringify(directory)}\n`}${UPLOAD_STEP}`;
