# `npm run bundle` writes this file from src/settings/schema.ts.
name: Segmentation gate
description: Scores text segmentations, compares them with a baseline, comments, and fails on a regression.
branding:
  icon: scissors
  color: blue
inputs:
  gold:
    description: "The reference segmentations: a file, folder or glob, or several. Required."
  predicted:
    description: "The segmentations to judge: a file, folder or glob, or several. Required."
  text:
    description: "The source documents, where the records do not hold their text: a file, folder or glob."
  baseline:
    description: "A baseline file, or any earlier predictions. Default: `predicted` at the base commit, else `seg-eval.baseline.json`."
  runs:
    description: Treat the predictions as several runs of one system, told apart by `file` or by a key such as `seed`.
  vocabulary:
    description: A list of known words, which adds `oov-recall` and `iv-recall`.
  preset:
    description: "The settings of a task or an official scorer: `choi`, `wiki-727k`, `sentences`, `sections`, `sighan`, `disrpt`, `ud-tokens`, `ud-sentences`."
  format:
    description: "How both sides write their segmentations. Default: detected."
  gold-format:
    description: The format of gold alone.
  predicted-format:
    description: The format of the predictions alone.
  gold-field:
    description: "The key, column, column's number or annotator that holds gold. Default: detected."
  predicted-field:
    description: "The key, column or system that holds the predictions. Default: detected."
  id-field:
    description: "The key or column that holds the ids. If you list several, each side uses the first one that it has. Default: detected."
  separator:
    description: What marks the boundaries in a line or a string of text, such as `|`. To give several marks, put each on its own line.
  threshold:
    description: If the files hold a model's scores instead of 0 and 1, the lowest score that marks a boundary.
  unit:
    description: "`line`, `word` or `character`, for files that hold text. Default: by format."
  charset:
    description: "The charset of files without a byte order mark. Default: utf-8."
  baseline-ref:
    description: "Where to read the baseline: a git ref, or `workspace`. Default: the event's base commit."
  metrics:
    description: "Metric ids, or `all`. Default: pk, wd, s, b, precision, recall, f1; times and passages have other defaults."
  tolerance:
    description: "When a drop fails: one rule, or one for each metric, as in `b: 0.005, pk: 2%, wd: significant, s: off`. Default: auto."
  limits:
    description: "Bounds that the scores must meet, with or without a baseline, as in `pk <= 0.25, b >= 0.6`. Default: none."
  group-by:
    description: "How to divide the documents into slices: by a key of gold's records, `file`, `length` or `none`. Default: `lang`, `language`, `domain` or `file`, where gold has them."
  window:
    description: "The window of Pk and WindowDiff: `auto`, `half-up`, `nltk` or a number. Default: auto."
  near-miss:
    description: "How many units a boundary may be from a gold one and still count as near. Default: 1."
  collar:
    description: "How many seconds a time may be from a gold one and still count as near. Default: 3."
  time-step:
    description: "The length of one unit in seconds, for the metrics that divide a recording into units. Default: 6."
  budget:
    description: "How many code points of chunks the search behind `retrieved` returns for a question. Default: 4000."
  average:
    description: "`macro` or `micro`, for all metrics. Default: by metric."
  count-edge:
    description: "Count one edge of each document as a matched boundary in `precision`, `recall` and `f1`. Default: false."
  on-invalid:
    description: "`unsegmented` takes a missing or unusable prediction as one with no boundaries. Default: error."
  show-text:
    description: "Quote corpus text in the report. Default: false."
  name:
    description: "Names the suite and its comment. If the config has `suites`, runs only the suite with this name. Default: default."
  config:
    description: "The config file. Default: `seg-eval.yml`, if present."
  report-dir:
    description: A folder for `result.json`, `report.md`, `report.html` and the candidate baseline.
  github-token:
    description: "Reads the base commit and labels, and writes the comment. Default: the workflow's token."
    default: ${{ github.token }}
  working-directory:
    description: "The folder from which all paths are read. Default: the top of the workspace."
  fail-on-regression:
    description: "With `false`, report without failing. Bad input fails regardless. Default: true."
  comment:
    description: "When to start a comment: `always`, `on-change`, `on-failure` or `never`. Default: always."
  accept-label:
    description: "The pull request label that accepts a drop. Default: accept-regression."
  update-baseline:
    description: "Rewrite the baseline file in the workspace when it is safe to. Default: false."
  publish:
    description: A `result.json` to post as a comment, from a `workflow_run` job.
outputs:
  status:
    description: "`passed`, `failed`, `accepted`, `no-baseline` or `error`."
  regressed:
    description: "`true` when the status is `failed` or `accepted`, else `false`."
  pk:
    description: Pk, when there is one suite.
  wd:
    description: WindowDiff, when there is one suite.
  s:
    description: S, when there is one suite.
  b:
    description: B, when there is one suite.
  precision:
    description: Precision, when there is one suite.
  recall:
    description: Recall, when there is one suite.
  f1:
    description: F1, when there is one suite.
  result:
    description: The result as JSON, without documents.
  report-dir:
    description: The folder that holds the reports and the candidate baseline.
runs:
  using: node24
  main: dist/action/index.js
