gold: questions.jsonl
text: docs
predicted: predicted.jsonl
limits: longest <= 1000
