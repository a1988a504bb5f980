"""Each version of the rules, as a value. A released one never changes."""
