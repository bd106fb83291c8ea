"""A small outside driver. docs/contributors/bot-protocol.md describes the messages.

    heatkart simulate --track usa --drivers "exec:python3 examples/bot.py,rookie"
"""

import json
import sys


def speed_of(card):
    """Stress and upgrades count as a middling card."""
    return int(card) if card.isdigit() else 3


def corner_cost(race, at, speed):
    """The Heat that the corners ask of a move of `speed` from `at`."""
    track, limits = race["game"]["track"], race["facts"]["limits"]
    return sum(
        max(0, speed - limit)
        for corner, limit in zip(track["corners"], limits)
        if 0 < (corner["at"] - at) % track["length"] <= speed
    )


def worth(race, car, action):
    """Plans go as far as the engine can pay for, cooling is always taken, and all else is declined."""
    if action["type"] == "plan" and "H" not in action["cards"]:
        speed = sum(map(speed_of, action["cards"]))
        heat = corner_cost(race, car["at"], speed)
        return -speed if heat >= max(1, car["engine"]) else speed - 2 * heat
    if action["type"] == "cool":
        return action["count"]
    return 0 if action["type"] == "pass" else -100


def main():
    for line in sys.stdin.buffer:
        message = json.loads(line)
        if message["type"] == "start":
            race = message
        elif message["type"] == "decide":
            car = message["view"]["public"]["cars"][race["seat"]]
            best = max(message["actions"], key=lambda action: worth(race, car, action))
            print(json.dumps(best), flush=True)


if __name__ == "__main__":
    main()
