"""Readers of the files that an operator holds, and the attaching of their entries to concepts."""
