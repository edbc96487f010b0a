"""What a team runs today: `peers.py segeval|nltk GOLD PREDICTED` prints mean scores; `peers.py pair` times one pair."""

import json
import sys
import timeit


def read(path):
    with open(path, encoding="utf-8") as lines:
        return {record["id"]: record["masses"] for record in map(json.loads, lines)}


def with_segeval():
    import segeval

    metrics = {
        "pk": segeval.pk,
        "wd": segeval.window_diff,
        "s": segeval.segmentation_similarity,
        "b": segeval.boundary_similarity,
    }
    return lambda gold, predicted: {name: float(metric(predicted, gold)) for name, metric in metrics.items()}


def with_nltk():
    from nltk.metrics.segmentation import pk, windowdiff

    def score(gold, predicted):
        reference, hypothesis = ("1".join("0" * (mass - 1) for mass in masses) for masses in (gold, predicted))
        k = max(2, round(sum(gold) / len(gold) / 2))
        return {"pk": pk(reference, hypothesis, k), "wd": windowdiff(reference, hypothesis, k)}

    return score


if sys.argv[1] == "pair":
    score = with_segeval()
    gold, predicted = map(json.loads, sys.argv[2:])
    print(timeit.timeit(lambda: score(gold, predicted), number=2000) / 2000)
else:
    score = {"segeval": with_segeval, "nltk": with_nltk}[sys.argv[1]]()
    gold, predicted = map(read, sys.argv[2:])
    scores = [score(masses, predicted[id]) for id, masses in gold.items()]
    print(json.dumps({name: sum(each[name] for each in scores) / len(scores) for name in scores[0]}))
