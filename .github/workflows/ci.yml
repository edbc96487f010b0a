name: CI

on:
  pull_request:
  push:
    branches: [main]
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/run

  node-20:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: npm run demo
      - run: npm ci && npm test

  action:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - name: Gate the example, whose model has regressed
        id: regressed
        continue-on-error: true
        uses: ./
        with:
          working-directory: __fixtures__/demo
          baseline-ref: workspace
          comment: never
      - name: Gate it again under a tolerance that allows the drop
        id: tolerated
        uses: ./
        with:
          working-directory: __fixtures__/demo
          baseline-ref: workspace
          tolerance: 0.5
          comment: never
      - env:
          FOUND: ${{ steps.regressed.outcome }} ${{ steps.regressed.outputs.status }} ${{ steps.tolerated.outputs.status }}
        run: test "$FOUND" = 'failure failed passed'
