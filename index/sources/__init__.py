"""Source readers. Each yields records."""
