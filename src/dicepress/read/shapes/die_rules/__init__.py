"""The functions behind the rules in `choosing_dice.py`, by where they look for the die."""
