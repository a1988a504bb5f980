"""A hostile seat and one that has left, among honest ones. `python -m tests.table.hostile` plays many such games."""
