"""Rules that a table may choose: one file each, on the hooks that powers use."""
