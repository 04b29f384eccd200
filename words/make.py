#!/usr/bin/env python3
"""Makes easy.txt, normal.txt and hard.txt from SCOWL 2020.12.07 (Debian's `scowl`).

usage: make.py [SCOWL_FOLDER]

A seed picks a word by its place in these files, so they are frozen: this script is the record
of how they were made, and gives them again byte for byte.
"""

import re
import sys
from collections import Counter
from pathlib import Path

HERE = Path(__file__).parent
SCOWL = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/dict/scowl")

# SCOWL's levels of commonness, each with the number of wrong guesses that its rarity is worth.
RARITY = {10: 0, 20: 2, 35: 7}

# An ending, and what the stem may have lost to it.
INFLECTIONS = [
    ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"),
    ("ed", ""), ("ed", "e"), ("ied", "y"), ("ing", ""), ("ing", "e"), ("ying", "ie"),
    ("est", ""), ("est", "e"), ("iest", "y"), ("ier", "y"),
]


def scowl(level):
    """The lower-case words of one level. SCOWL keeps names and abbreviations in other files."""
    files = (SCOWL / f"{spelling}-words.{level}" for spelling in ("english", "american"))
    return {word for file in files for word in file.read_text("latin-1").split() if re.fullmatch("[a-z]+", word)}


def excluded():
    lines = (HERE / "excluded.txt").read_text().splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


def is_inflected(word, stems):
    # A superlative tells a comparative, such as "dimmer", from a doer, such as "drummer".
    if word.endswith("er") and word.removesuffix("r") + "st" in stems:
        return True
    for ending, lost in INFLECTIONS:
        if word.endswith(ending) and not word.endswith("ss"):
            stem = word.removesuffix(ending)
            undoubled = stem[:-1] if stem[-2:-1] == stem[-1:] else stem
            if any(len(each) > 2 and each in stems for each in (stem + lost, undoubled + lost)):
                return True
    return False


def misses(word, order):
    """The wrong guesses of a player who tries the letters in this order."""
    return max(map(order.index, word)) + 1 - len(set(word))


def main():
    stems = set().union(*map(scowl, (*RARITY, 40, 50)))
    unwanted = excluded()
    rarity = {
        word: worth
        for level, worth in reversed(RARITY.items())
        for word in scowl(level) - unwanted
        if 4 <= len(word) <= 8 and not is_inflected(word, stems)
    }
    holders = Counter(letter for word in rarity for letter in set(word))
    order = sorted(holders, key=lambda letter: (-holders[letter], letter))
    ranked = sorted(rarity, key=lambda word: (misses(word, order) + rarity[word], rarity[word], word))
    for third, name in enumerate(("easy", "normal", "hard")):
        words = ranked[len(ranked) * third // 3 : len(ranked) * (third + 1) // 3]
        (HERE / f"{name}.txt").write_text("".join(f"{word}\n" for word in sorted(words)), newline="\n")
        print(name, len(words))


main()
