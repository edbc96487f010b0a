export interface WorkflowFacts {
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
        if: \${{ !cancelled() && steps.gate.outputs.report-dir }}
        uses: actions/upload-artifact@v7
        with:
          name: seg-eval
          path: \${{ steps.gate.outputs.report-dir }}
`;

export const workflowText = ({
  defaultBranch,
  directory,
  needsPredictionStep,
}: WorkflowFacts): string => `name: Segmentation${directory && ` (${directory.replace(/[^\w/.-]/g, '-')})`}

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
  seg-eval:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
${needsPredictionStep ? PREDICTION_STEP : '      # If CI makes the predictions, do that here.\n'}      - id: gate
        uses: org/seg-eval-action@v1
${directory && `        with:\n          working-directory: ${JSON.stringify(directory)}\n`}${UPLOAD_STEP}`;
