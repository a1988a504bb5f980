"""Finished logs, kept in a folder or a bucket instead of the store's memory. See docs/archive.md."""
