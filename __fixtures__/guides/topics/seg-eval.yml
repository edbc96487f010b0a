gold: gold.csv
predicted: predicted.csv
predicted-format: starts
threshold: 0.5
