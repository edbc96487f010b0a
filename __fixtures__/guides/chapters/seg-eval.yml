gold: descriptions
predicted: predicted.jsonl
