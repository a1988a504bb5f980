"""Seeded random play over every pair of powers, and every power with every house rule.

`python -m tests.monopoly.pairs` is the long version.
"""
