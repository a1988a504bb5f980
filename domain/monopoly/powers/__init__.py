"""One module for each power. Its docstring is the power's entry in the rulebook."""
