gold: gold.txt
predicted: predicted.txt
preset: sentences
show-text: true
