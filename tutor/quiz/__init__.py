"""Questions on a learner's words, and rounds of them."""
