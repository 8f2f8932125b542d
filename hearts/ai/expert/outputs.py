"""What the network's outputs mean: rows of 52, one number for each card, then one value."""

# For the card, were it played: its rank as a choice, and its worth against the position's value;
# the log-odds of five events; the hearts still to be taken. Then three rows of who holds it.
POLICY, ADVANTAGE, QUEEN, OWN_MOON, THEIR_MOON, TRICK, JACK, HEARTS, HOLDER = range(9)
ROWS = HOLDER + 3
VALUE = ROWS * 52

ADVANTAGE_UNIT, VALUE_UNIT, HEARTS_UNIT = 3.0, 10.0, 4.0
