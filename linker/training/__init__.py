"""Learn the encoder's adapter, the span tagger and the concept ranker."""
