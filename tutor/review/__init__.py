"""Review of the glossary and the safety wording by a clinic's own clinicians."""
