"""Whole documents: explained for the patient, and reviewed for their author."""
