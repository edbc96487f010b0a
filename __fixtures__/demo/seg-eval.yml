gold: gold.jsonl
predicted: predicted.jsonl
baseline: seg-eval.baseline.json
