"""Times every interface, and the peers in the same run. See docs/speed.md."""
