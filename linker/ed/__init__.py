"""Entity disambiguation: which passage explains a concept best."""
