"""Knowledge: source readers, the concept store, the encoder and the FAISS indexes."""
