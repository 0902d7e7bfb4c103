"""Medical concept normalisation: which concept a stretch of text means."""
