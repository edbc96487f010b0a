gold: gold.txt
predicted: predicted.txt
preset: sighan
vocabulary: vocabulary.txt
show-text: true
