"""Fetch whole sources from outside services. No request depends on what a patient wrote."""
