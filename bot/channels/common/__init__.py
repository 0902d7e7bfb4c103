"""What every messaging platform shares."""
