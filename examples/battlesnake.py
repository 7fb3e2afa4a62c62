"""A Battlesnake that goes for the nearest food, and never steps where it would die at once.

It reads one request a line and prints one answer a line. Try it with:
    snakepit match battlesnake.py @greedy --rules battlesnake
"""

import json
import sys

STEPS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


def choose_move(request: dict) -> str:
    board, head = request["board"], request["you"]["head"]
    # A tail moves on, so its cell is free.
    taken = {(part["x"], part["y"]) for snake in board["snakes"] for part in snake["body"][:-1]}
    costs = {}
    for move, (right, up) in STEPS.items():
        x, y = head["x"] + right, head["y"] + up
        if 0 <= x < board["width"] and 0 <= y < board["height"] and (x, y) not in taken:
            distances = [abs(food["x"] - x) + abs(food["y"] - y) for food in board["food"]]
            costs[move] = min(distances, default=0)
    print("costs:", costs, file=sys.stderr)  # the Game page shows this for each turn
    return min(costs, key=lambda move: costs[move], default="up")


for line in sys.stdin:
    print(json.dumps({"move": choose_move(json.loads(line))}), flush=True)
