"""Named entity recognition: which stretches of a text are medical."""
