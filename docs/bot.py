"""A player for any amrules game. It follows the hints, but buys only what leaves it 300 in cash.

    python3 bot.py amrules play monopoly --players human=1,sensible=3
"""

import json
import subprocess
import sys


def answer(question: dict) -> str:
    facts = question["facts"]
    if question["name"] == "buy":
        return "yes" if facts["player.cash"] - facts["cell.price"] >= 300 else "no"
    return question["suggested"]


command = sys.argv[1:] + ["--interactive", "--format", "jsonl"]
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as game:
    for line in game.stdout:
        message = json.loads(line)
        if message.get("event") == "question":
            print(answer(message), file=game.stdin, flush=True)
        elif "event" not in message:
            print("Winners:", message["winners"], "after", message["rounds"], "rounds")
sys.exit(game.returncode)
