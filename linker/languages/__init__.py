"""Languages other than English: their names, English names behind their words, and their descriptions."""
