"""The kinds of choice on which points are given away. Each has a lesson of the same name."""

# Saves keep a cost for each, in this order.
HABITS = {
    "pass": "passing the wrong cards",
    "void": "throwing away the wrong card",
    "duck": "winning tricks that you could lose",
    "queen": "risking the Q♠",
    "stop": "letting a moon through",
    "shoot": "missing your own moons",
    "finish": "misjudging the end of a game",
}
