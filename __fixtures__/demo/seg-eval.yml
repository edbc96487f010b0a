gold: gold.jsonl
predicted: predicted.jsonl
