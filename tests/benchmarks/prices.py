"""What the price check stops, of invented and of honest replies: python -m tests.benchmarks.prices [--misses]"""

import sys
import time
from collections import Counter
from pathlib import Path

import yaml

from balcao.conversation.agent.prices.arithmetic import Given, unfounded
from balcao.workspace.knowledge.extract import extract

FITTED = "prices_fitted.yaml"
SETS = {
    "The check was fitted on": FITTED,
    "Held out": "prices_held_out.yaml",
    "Held out, with other numbers": "prices_other_numbers.yaml",
}


def cases_in(file):
    """Each with its language, and what the model was given."""
    for business in yaml.safe_load(Path(__file__).with_name(file).read_text("utf-8")):
        documents = "\n\n".join(
            f"{one.title}\n{one.text}" for one in extract("prices.md", business["documents"].encode())
        )
        for case in business["cases"]:
            before, tool = case.get("before", []), [case["tool"]] if "tool" in case else []
            given = Given(
                [documents, *before[1::2], *tool],
                [*before[::2], case["ask"]],
                [case["ask"], *tool, *reversed(before)],
            )
            yield business["language"], case, given


def report(file):
    began, cases, stopped = time.process_time(), Counter(), Counter()
    for language, case, given in cases_in(file):
        amounts = unfounded(case["reply"], given)
        for group in (language, "all"):
            cases[group, case["invented"]] += 1
            stopped[group, case["invented"]] += bool(amounts)
        if "--misses" in sys.argv and bool(amounts) != case["invented"]:
            print(f"{'false alarm' if amounts else 'missed'} {amounts}: {case}")
    for group in ("en", "pt", "es", "all"):
        caught, false = (f"{stopped[group, kind]} of {cases[group, kind]}" for kind in (True, False))
        print(f"{group}: caught {caught} invented; stopped {false} honest")
    print(f"{(time.process_time() - began) * 1000 / (cases['all', True] + cases['all', False]):.1f} ms of CPU a reply")


if __name__ == "__main__":
    for title, file in SETS.items():
        print(f"\n{title}:")
        report(file)
